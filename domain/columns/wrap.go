package columns

import (
	"strings"

	"github.com/mattn/go-runewidth"
)

// Width is that of a text's widest line.
func Width(text string) (width int) {
	for line := range strings.SplitSeq(text, "\n") {
		width = max(width, runewidth.StringWidth(line))
	}
	return width
}

// Wrap breaks the lines that are wider than width, between words unless a word is too wide by itself.
// What runs over is set two columns further in than its line began. The width must be 8 or more.
func Wrap(text string, width int) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if runewidth.StringWidth(line) > width {
			lines[i] = wrapLine(line, width)
		}
	}
	return strings.Join(lines, "\n")
}

func wrapLine(line string, width int) string {
	indent := strings.Repeat(" ", min(len(line)-len(strings.TrimLeft(line, " ")), width/4))
	hanging := indent + "  "
	var done []string
	current, joint := indent, ""
	for word := range strings.FieldsSeq(line) {
		for piece := range strings.SplitSeq(runewidth.Wrap(word, width-len(hanging)), "\n") {
			if runewidth.StringWidth(current+joint+piece) > width {
				done, current, joint = append(done, current), hanging, ""
			}
			current, joint = current+joint+piece, ""
		}
		joint = " "
	}
	return strings.Join(append(done, current), "\n")
}
