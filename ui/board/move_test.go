package board

import (
	"reflect"
	"testing"

	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/session"
)

// typeDamage types 5 on the first card and presses Enter.
func typeDamage(t *testing.T, host Host) *session.Member {
	_, stage := newStage(t)
	table := fightOf(t, sheetstest.Game(t, "recon"), 1, 1)
	m := table.Members()[0]
	c := newCard(New(stage, host, table), m.ID)
	c.Wake()
	c.amount.SetText("5")
	c.amount.OnSubmitted("5")
	return m
}

func TestACardHandsOverATypedRequest(t *testing.T) {
	var got Move
	host := idleHost()
	host.Act = func(move Move) { got = move }
	m := typeDamage(t, host)
	want := &session.Request{Request: sheets.Request{Call: sheetstest.Call("damage amount=5")}, Who: []string{m.ID}, HoldDamage: true}
	if !reflect.DeepEqual(got.Request, want) || got.Call.Action != "" {
		t.Errorf("the move has the request %+v and the call %+v, want only %+v", got.Request, got.Call, want)
	}
}

func TestAHostWithOnlyPlayIsGivenTheRequestAsACall(t *testing.T) {
	var got Move
	host := idleHost()
	host.Play = func(move Move) { got = move }
	m := typeDamage(t, host)
	want := sheetstest.Call("act action=damage amount=5 apply=false who=" + m.ID)
	if !reflect.DeepEqual(got.Call, want) {
		t.Errorf("the call is %+v, want %+v", got.Call, want)
	}
}
