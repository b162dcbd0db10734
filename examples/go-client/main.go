// Plays an nWoD fight through a client whose every type is generated. With a server running:
//
//	go generate && AFFRAY_API_KEY=... go run .
package main

//go:generate go tool oapi-codegen -config oapi-codegen.yaml ../../openapi.yaml

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"

	"example.com/affray-client/affray"
)

func main() {
	signIn := func(_ context.Context, r *http.Request) error {
		r.Header.Set("Authorization", "Bearer "+os.Getenv("AFFRAY_API_KEY"))
		return nil
	}
	api, err := affray.NewClientWithResponses(cmp.Or(os.Getenv("AFFRAY_URL"), "http://127.0.0.1:8080"), affray.WithRequestEditorFn(signIn))
	if err == nil {
		err = play(context.Background(), api)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func play(ctx context.Context, api *affray.ClientWithResponses) error {
	var pistol affray.NwodWeapon
	var alley affray.NewEncounter
	err := pistol.FromNwodWeaponName(affray.NwodWeaponNameHeavyPistol)
	if err = errors.Join(err, alley.FromNwodNewEncounter(affray.NwodNewEncounter{Combatants: &[]affray.NwodNewCombatant{
		{Name: new("Mara"), Weapons: &[]affray.NwodWeapon{pistol}, Traits: &affray.NwodTraits{Dexterity: new(4), Firearms: new(4)}},
		{Name: new("Thug"), Pools: &affray.NwodCofdPools{Physical: new(6)}},
	}})); err != nil {
		return err
	}
	made, err := api.CreateEncounterWithResponse(ctx, nil, alley)
	if err != nil {
		return err
	} else if made.JSON201 == nil {
		return fmt.Errorf("%s: %s", made.Status(), made.Body)
	}
	fight := &fight{api, made.JSON201.Id}

	var start affray.NwodAction
	if err := start.FromActionStart(affray.ActionStart{}); err != nil {
		return err
	}
	event, err := fight.act(ctx, start)
	for err == nil && event.Outcome == nil {
		event, err = fight.takeTurn(ctx, *event.Turn.Current)
	}
	if err != nil {
		return err
	}
	if event.Outcome.Winner != nil {
		fmt.Println("Winner:", *event.Outcome.Winner)
	}
	return fight.printWounds(ctx)
}

type fight struct {
	api *affray.ClientWithResponses
	id  string
}

// refusal is a problem that the server answered with.
type refusal struct{ *affray.Problem }

func (r refusal) Error() string { return r.Detail }

func (f *fight) act(ctx context.Context, command affray.NwodAction) (*affray.Event, error) {
	var action affray.Action
	if err := action.FromNwodAction(command); err != nil {
		return nil, err
	}
	reply, err := f.api.ActWithResponse(ctx, f.id, nil, action)
	switch {
	case err != nil:
		return nil, err
	case reply.ApplicationproblemJSONDefault != nil:
		return nil, refusal{reply.ApplicationproblemJSONDefault}
	case reply.JSON200 == nil:
		return nil, errors.New(reply.Status())
	}
	fmt.Println(reply.JSON200.Summary)
	return reply.JSON200, nil
}

// takeTurn attacks the other one, or else lets the turn go.
func (f *fight) takeTurn(ctx context.Context, actor string) (*affray.Event, error) {
	var attack, pass affray.NwodAction
	target := map[string]string{"mara": "thug", "thug": "mara"}[actor]
	if err := errors.Join(attack.FromNwodActionAttack(affray.NwodActionAttack{Target: &target, EndTurn: new(true)}), pass.FromActionEndTurn(affray.ActionEndTurn{})); err != nil {
		return nil, err
	}
	event, err := f.act(ctx, attack)
	if refused, ok := errors.AsType[refusal](err); ok && refused.Code == affray.ErrorCodeOutOfAmmo {
		return f.act(ctx, pass)
	}
	return event, err
}

func (f *fight) printWounds(ctx context.Context) error {
	reply, err := f.api.GetEncounterWithResponse(ctx, f.id, nil)
	if err != nil {
		return err
	} else if reply.JSON200 == nil {
		return errors.New(reply.Status())
	}
	for _, combatant := range reply.JSON200.Combatants {
		// The Storyteller sees everyone in full.
		c, err := combatant.AsFullCombatant()
		if err != nil {
			return err
		}
		fmt.Printf("%s [%s] %s\n", c.Name, c.Health.Track, c.Status)
	}
	return nil
}
