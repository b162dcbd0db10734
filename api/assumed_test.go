package api_test

import (
	"net/http"
	"testing"

	"affray/api/apitest"
	"affray/domain/combat/combattest"
)

func TestWhatASheetAssumesIsInTheReply(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	const vague = `{"name": "Thug", "intent": {"text": "Rob them"}}`
	made := s.Post("/v1/encounters", `{"system": "cofd", "combatants": [`+vague+`]}`).Is(http.StatusCreated)
	made.Want("warnings.0.code", "assumed")
	fight := made.Header.Get("Location")
	s.Get(fight).OK().Want("warnings", combattest.Missing)
	s.Post(fight+"/combatants", vague).Is(http.StatusCreated).Want("warnings.0.code", "assumed")
	s.Post(fight+"/combatants", `{"name": "Cop"}`).Is(http.StatusCreated).Want("warnings", combattest.Missing)
}
