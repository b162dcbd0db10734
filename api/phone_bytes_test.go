package api_test

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"testing"

	"affray/api/apitest"
)

// meteredConn counts what arrives, as it is on the wire: with headers, and compressed.
type meteredConn struct {
	net.Conn
	bytes *atomic.Int64
}

func (c meteredConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.bytes.Add(int64(n))
	return n, err
}

const coterieAgainstGhouls = `{"system": "v5", "seed": 1, "combatants": [
	{"name": "Kin", "count": 4, "side": "coterie", "player": true, "weapons": ["pistol", "knife"], "powers": ["prowess", "fleetness", "toughness"],
	 "traits": {"strength": 3, "dexterity": 3, "stamina": 4, "composure": 3, "firearms": 2, "athletics": 2, "potence": 2, "celerity": 2, "fortitude": 2}},
	{"name": "Ghoul", "count": 4, "side": "pack", "kind": "ghoul", "weapons": ["pistol"], "traits": {"stamina": 5, "composure": 3, "firearms": 2, "athletics": 2}}]}`

// phoneBytes plays a V5 round in which each of eight attacks, and then ends their turn. One player's phone follows the stream,
// reads its legal actions after every event, and gives its own commands. It then opens the fight afresh.
// If tagged, it sends the ETag of the list that it has.
func phoneBytes(t testing.TB, s *apitest.Server, tagged bool) (round, opening int64) {
	fight := s.Encounter(coterieAgainstGhouls)
	var received atomic.Int64
	phone := s.Token(fight, `{"role": "player", "combatants": ["kin-1"]}`)
	phone.HTTP = &http.Client{Transport: &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		return meteredConn{conn, &received}, err
	}}}
	defer phone.HTTP.CloseIdleConnections()
	actions := fight + "/combatants/kin-1/actions?available=true"

	event := s.Act(fight, `{"type": "start"}`)
	stream := openStream(t, phone, fight+"/stream?after=2")
	received.Store(0)
	reader := phone
	for turn := range 8 {
		actor, sender, target := event.Text("turn.current"), s.Client, fmt.Sprintf("ghoul-%d", turn%4+1)
		if actor[0] == 'g' {
			target = fmt.Sprintf("kin-%d", turn%4+1)
		} else if actor == "kin-1" {
			sender = phone
		}
		for _, command := range []string{`{"type": "attack", "target": "` + target + `"}`, `{"type": "end_turn"}`} {
			event = sender.Act(fight, command)
			stream.next().Want("seq", event.Int("seq"))
			if list := reader.Get(actions); list.Status != http.StatusNotModified && tagged {
				reader = phone.With("If-None-Match", list.OK().Header.Get("ETag"))
			}
		}
	}
	event.Want("turn.round", 2)
	stream.close()

	round = received.Swap(0)
	for _, path := range []string{"/v1/me", fight, "/v1/systems/v5", fight + "/events?order=desc", actions} {
		phone.Get(path).OK()
	}
	return round, received.Load()
}

func TestARoundAndAnOpeningFitAPhone(t *testing.T) {
	t.Parallel()
	if round, opening := phoneBytes(t, apitest.Start(t), true); round > 40_000 || opening > 60_000 {
		t.Errorf("a round takes %d bytes, and opening the fight %d", round, opening)
	}
}

func BenchmarkPhoneBytes(b *testing.B) {
	s := apitest.Start(b)
	for b.Loop() {
		round, opening := phoneBytes(b, s, true)
		untagged, _ := phoneBytes(b, s, false)
		b.ReportMetric(float64(untagged)/1000, "KB/untagged-round")
		b.ReportMetric(float64(round)/1000, "KB/round")
		b.ReportMetric(float64(opening)/1000, "KB/opening")
	}
}
