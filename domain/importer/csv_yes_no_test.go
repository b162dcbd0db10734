package importer_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestCSVReadsTrueAndFalseInOtherLanguages(t *testing.T) {
	for pair := range strings.FieldsSeq(`TRUE/FALSE WAHR/FALSCH VRAI/FAUX VERDADERO/FALSO VERDADEIRO/FALSO VERO/FALSO WAAR/ONWAAR
		SANT/FALSKT SAND/FALSK SANN/USANN TOSI/EPÄTOSI PRAWDA/FAŁSZ PRAVDA/NEPRAVDA IGAZ/HAMIS DOĞRU/YANLIŞ ΑΛΗΘΕΣ/ΨΕΥΔΕΣ ИСТИНА/ЛОЖЬ
		ja/nein Oui/Non Sí/No sim/não Да/Нет t/f 1/0 1.0/0.0 ☑/☐ ✔️/❌ x/- PC/NPC`) {
		t.Run(pair, func(t *testing.T) {
			yes, no, _ := strings.Cut(pair, "/")
			got := read(t, fmt.Sprintf("name;player;hidden;group initiative\nAl;%[1]s;%[2]s;%[2]s\nBo;%[2]s;%[1]s;%[1]s\n", yes, no), "v20").warns()
			got.character(0).Want("player", true, "hidden", false, "group_initiative", false)
			got.character(1).Want("player", false, "hidden", true, "group_initiative", true)
		})
	}
}

func TestCSVNamesEachRowWhosePlayerIsAssumed(t *testing.T) {
	got := read(t, "name,player\nAl,?\nBo,TBD\nCy,Sam\nDi,2\nEd,x\nFlo,✓\n", "v20").warns(
		`assumed Al: line 2 has "?"`, `assumed Bo: line 3 has "TBD"`, `assumed Cy: line 4 has "Sam"`, `assumed Di: line 5 has "2"`, `assumed Ed: line 6 has "x"`,
	)
	for i, player := range []bool{false, false, true, false, false, true} {
		got.character(i).Want("player", player)
	}
	refused(t, "name,hidden\nAl,✓\nBo,x\n", "v20", `line 3 (Bo): column "hidden": "x" is neither yes nor no`)
}
