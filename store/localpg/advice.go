package localpg

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
)

// installAdvice says how to install Postgres on this system.
func installAdvice() string {
	if runtime.GOOS == "darwin" {
		return "install Postgres with `brew install postgresql@17`"
	}
	release, _ := os.ReadFile("/etc/os-release") // Without it, the package manager is all there is to go by.
	return adviceFor(string(release))
}

// modular matches the os-release of RHEL 8 and 9 and their rebuilds, whose plain package is Postgres 10 or 13.
var modular = regexp.MustCompile(`(?m)^PLATFORM_ID="?platform:el[89]\b`)

func adviceFor(osRelease string) string {
	if modular.MatchString(osRelease) {
		return "install Postgres with `sudo dnf module install postgresql:16/server`"
	}
	for _, manager := range [][2]string{
		{"apt-get", "install postgresql"},
		{"dnf", "install postgresql-server"},
		{"zypper", "install postgresql-server"},
		{"pacman", "-S postgresql"},
		{"apk", "add postgresql"},
	} {
		if _, err := exec.LookPath(manager[0]); err == nil {
			return fmt.Sprintf("install Postgres with `sudo %s %s` (or from https://www.postgresql.org/download/, if that gives a version before %d)",
				manager[0], manager[1], oldestMajor)
		}
	}
	return fmt.Sprintf("install Postgres %d or later and put its bin folder on PATH", oldestMajor)
}
