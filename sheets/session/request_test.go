package session_test

import (
	"reflect"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets/session"
)

func typed(line string, who *session.Member, faces ...int) session.Request {
	return session.Request{Request: sheetstest.Request(line, faces...), Who: []string{who.ID}}
}

func (tb *table) act(request session.Request) *table {
	tb.t.Helper()
	played, err := tb.Act(request)
	check.OK(tb.t, err)
	return tb.save(played.Event(), nil)
}

func TestATypedRequestDoesWhatItsTextDoes(t *testing.T) {
	tb := sit(t, "recon", al).do(foe)
	want, err := tb.Do(sheetstest.Request("act who=Al action=fire on=VC apply=false hidden=true", 60, 4, 5))
	check.OK(t, err)

	request := typed("fire", tb.Members()[0], 60, 4, 5)
	request.Targets = []string{tb.Members()[1].ID}
	request.Hidden, request.HoldDamage = true, true
	tb.act(request).want("members.2.st_now=40 blows.1.hidden=true")
	if got := tb.event; !reflect.DeepEqual(got.Outcome, want.Outcome) || !got.Hidden || got.Public != nil {
		t.Errorf("the event is %+v, want %+v", got, want)
	}
}

func TestATypedRequestNeedsMembersWhoAreThere(t *testing.T) {
	tb := squad(t)
	request := typed("damage amount=1", tb.Members()[0])
	tb.do("remove who=Al")
	_, err := tb.Act(request)
	check.Error(t, err, "no longer in the session")

	request.Who = nil
	_, err = tb.Act(request)
	check.Error(t, err, "nobody")
}

func TestPlayGivesTheChangesWithoutWords(t *testing.T) {
	tb := squad(t)
	played, err := tb.Play(sheetstest.Request("act who=Bo action=damage amount=5"))
	check.OK(t, err)
	if len(played.Changes) != 2 || played.Changes[1].Outcome != nil || played.Changes[1].After.Number("st").Int() != 75 {
		t.Errorf("the changes are %+v, want the session and Bo's sheet at 75 Strength", played.Changes)
	}
	if first, again := played.Event(), played.Event(); !reflect.DeepEqual(first, again) {
		t.Errorf("it is worded as %+v, and then as %+v", first, again)
	}
}

func TestASheetThatOnlyRollsIsLoggedButNotChanged(t *testing.T) {
	played, err := squad(t).Play(sheetstest.Request("act who=Bo action=check attr=ag", 60))
	check.OK(t, err)
	if len(played.Changes) != 1 {
		t.Errorf("%d documents have changed, want only the session's", len(played.Changes))
	}
	logged := played.Event().Changes[1]
	if logged.After != logged.Before || logged.Outcome == nil {
		t.Errorf("the sheet's part is %+v, want the same sheet with an outcome", logged)
	}
}
