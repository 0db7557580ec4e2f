package session_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/session"
)

const (
	sappers = "add encounter=Bridge name=Sapper st=40 al=50 ag=50 mo=50"
	colonel = "name=Colonel st=70 al=60 ag=60 mo=90"
)

// bridge has Al, and an encounter with two sappers.
func bridge(t *testing.T) *table {
	return sit(t, "recon", al).do("encounter name=Bridge notes=Mined").do(sappers + " count=2")
}

func (tb *table) seats(want string) *table {
	tb.t.Helper()
	var names []string
	for _, m := range tb.Members() {
		names = append(names, m.Name())
	}
	if got := strings.Join(names, ", "); got != want {
		tb.t.Errorf("the table has %s, want %s", got, want)
	}
	return tb
}

// prepared checks every encounter, as in "Bridge: 2 Sapper, 1 Colonel; Camp:".
func (tb *table) prepared(want string) *table {
	tb.t.Helper()
	var encounters []string
	for _, encounter := range tb.Encounters() {
		var groups []string
		for _, group := range encounter.Foes {
			groups = append(groups, fmt.Sprint(" ", group.Count, " ", group.Name))
		}
		encounters = append(encounters, encounter.Name+":"+strings.Join(groups, ","))
	}
	if got := strings.Join(encounters, "; "); got != want {
		tb.t.Errorf("prepared is %q, want %q", got, want)
	}
	return tb
}

func (tb *table) refusesEdit(pairs string, words ...string) *table {
	tb.t.Helper()
	_, err := tb.Set(sheetstest.Edits(pairs)...)
	check.Error(tb.t, err, words...)
	return tb
}

func fileOf(t *testing.T, doc *sheets.Document) string {
	t.Helper()
	data, err := doc.Encode()
	check.OK(t, err)
	return string(data)
}

func TestAnEncounterIsMadeAndThenEditedByItsName(t *testing.T) {
	tb := bridge(t).seats("Al").want("encounters.1.name=Bridge encounters.1.notes=Mined")
	tb.do("encounter name=bridge situation=ambush").prepared("Bridge: 2 Sapper")
	tb.want("encounters.1.notes=Mined encounters.1.situation=ambush")
	tb.refuses("encounter name=Camp situation=picnic", "picnic").refuses("deploy encounter=Brige", "Bridge")
	tb.do("encounter name=Camp").refuses("deploy encounter=Camp", "no foes")
}

func TestTheSameKindAddedAgainRaisesTheCount(t *testing.T) {
	tb := bridge(t).do("add mo=50 ag=50 al=50 st=40 name=Sapper encounter=1").prepared("Bridge: 3 Sapper")
	file := tb.shelve("recon", colonel)
	tb.do("add encounter=Bridge file=" + file).do("add encounter=Bridge file=" + file).prepared("Bridge: 3 Sapper, 2 Colonel")
	tb.do(sappers + " hidden=true").prepared("Bridge: 3 Sapper, 2 Colonel, 1 Sapper")
	tb.refuses("drop_foes encounter=Bridge foes=Sapper", "2 kinds").do("drop_foes encounter=Bridge foes=1")
	tb.do("drop_foes encounter=Bridge foes=colonel").prepared("Bridge: 1 Sapper")
}

func TestBadNumbersAreRefusedAsTheEncounterIsPrepared(t *testing.T) {
	bridge(t).refuses("add encounter=Bridge st=40", "al").refuses(sappers+" strenth=3", "strenth")
}

func TestDeployingSeatsFreshCopiesEachTime(t *testing.T) {
	tb := bridge(t).do("encounter name=Bridge situation=ambush").do("deploy encounter=Bridge")
	tb.seats("Al, Sapper 1, Sapper 2").want("situation=ambush members.2.side=foes encounters.1.deployed=1")
	tb.do("act who=2 action=damage amount=5").do("deploy encounter=Bridge").seats("Al, Sapper 1, Sapper 2, Sapper 3, Sapper 4")
	tb.want("members.2.st_now=35 members.4.st_now=40 encounters.1.deployed=2").prepared("Bridge: 2 Sapper")
}

func TestATemplateDoesNotFollowTheSheetThatItWasCopiedFrom(t *testing.T) {
	tb := sit(t, "recon").do("encounter name=Camp")
	file := tb.shelve("recon", colonel)
	tb.do("add encounter=Camp file=" + file)
	delete(tb.library, file)
	tb.do("deploy encounter=Camp").seats("Colonel 1").want("members.1.mo=90")
}

func TestRandomFoesAreRolledAtEachDeploy(t *testing.T) {
	tb := sit(t, "recon").do("encounter name=Patrol").do("add encounter=Patrol random=true count=3 mo=77")
	request := sheetstest.Request("deploy encounter=Patrol")
	request.Dice = dice.NewRoller(dice.Seeded(1))
	tb.save(tb.Do(request)).save(tb.Do(request)).want("members.1.mo=77 members.6.mo=77")
	rolled := map[string]bool{}
	for _, m := range tb.Members() {
		rolled[fmt.Sprint(m.Sheet.Number("st"), m.Sheet.Number("al"), m.Sheet.Number("ag"))] = true
	}
	if len(rolled) != 6 {
		t.Errorf("six random foes have %d sets of numbers", len(rolled))
	}
}

func TestEncountersAreRenamedDuplicatedAndRemoved(t *testing.T) {
	tb := bridge(t).do("deploy encounter=Bridge").do("duplicate_encounter encounter=Bridge")
	tb.prepared("Bridge: 2 Sapper; Bridge 2: 2 Sapper").want("encounters.2.notes=Mined encounters.2.deployed=0")
	tb.refuses("rename_encounter encounter=2 name=bridge", "already").do("rename_encounter encounter=2 name=Ford")
	tb.do(sappers).prepared("Bridge: 3 Sapper; Ford: 2 Sapper")
	tb.do("remove_encounter encounter=Bridge").prepared("Ford: 2 Sapper").seats("Al, Sapper 1, Sapper 2")
}

func TestAGroupIsEditedInPlace(t *testing.T) {
	tb := bridge(t)
	group := tb.Encounters()[0].Foes[0]
	tb.set(group.Key("count") + "=1 " + group.Key("hidden") + "=true " + group.Key("alias") + "=Farmer " + group.Key("arrives") + "=3")
	tb.do("deploy encounter=Bridge").seats("Al, Sapper 1").want("members.2.hidden=true members.2.alias=Farmer members.2.arrives=3")
	tb.refusesEdit("encounter_foes.1.alias="+strings.Repeat("x", 101), "at most 100")
	tb.refusesEdit("encounter_foes.1.count=0", "1 or more").refusesEdit("encounter_foes.1.numbers=x", "cannot be set")
	tb.refusesEdit("encounter_foes.2.count=1", "no such group").refusesEdit("encounters.1.situation=picnic", "picnic")
}

func TestOnlyFoesAreAddedInSecret(t *testing.T) {
	tb := sit(t, "recon", al)
	tb.refuses("add hidden=true file="+tb.shelve("recon", bo), "side=foes")
	tb.do(foe + " hidden=true alias=Farmer arrives=2").want("members.1.hidden=false members.2.hidden=true")
	tb.want("members.2.alias=Farmer members.2.arrives=2")
}

func TestALinkedFoeKeepsHisWounds(t *testing.T) {
	tb := bridge(t)
	villain := tb.shelve("recon", colonel)
	link := "add linked=true file=" + villain
	tb.do(link+" encounter=Bridge").refuses(link+" encounter=Bridge", "already in Bridge").refuses(link+" count=2", "only one")
	tb.refusesEdit("encounter_foes.2.count=2", "only one")
	tb.do(link+" side=foes").refuses(link+" side=foes", "already").do("act who=Colonel action=damage amount=9")
	sheetstest.With(t, tb.library[villain]).Want("st_now=61")
	tb.do("deploy encounter=Bridge").seats("Al, Colonel, Sapper 1, Sapper 2").says("Colonel is at the table already")
	tb.do("remove who=foes").do("deploy encounter=Bridge").want("members.4.name=Colonel members.4.st_now=61 members.4.side=foes")

	party := []string{tb.Members()[0].SheetID()}
	if got := session.PartyIDs(tb.Doc()); !slices.Equal(got, party) || len(tb.PartySheets()) != 1 {
		t.Errorf("the party is %v", got)
	}
	if shown := tb.ForPlayers(session.Notice{}).Party; len(shown) != 1 {
		t.Errorf("the players see %d sheets", len(shown))
	}
	if got := session.SheetIDs(tb.do("remove who=foes").Doc()); !slices.Equal(got, append(party, villain)) {
		t.Errorf("the session needs %v", got)
	}
	delete(tb.library, villain)
	tb.refuses("deploy encounter=Bridge", "Colonel is not in the library")
}

func TestLimitsOfEncountersAreRefusedAtOnce(t *testing.T) {
	tb := bridge(t).refuses(sappers+" count=99", "at most 100 foes of one kind")
	for i := range 4 {
		tb.do(fmt.Sprint(sappers, " count=100 arrives=", i+2))
	}
	tb.refuses(sappers+" count=99 hidden=true", "at most 500 foes")

	large := tb.shelve("recon", colonel+" notes="+strings.Repeat("x", 500_000))
	tb.do("encounter name=Camp").refuses("add encounter=Camp count=50 file="+large, "50 copies of Colonel")
	tb.refuses("add side=foes count=50 file="+large, "50 copies of Colonel")
	tb.refuses("add encounter=Camp file="+tb.shelve("recon", colonel+" notes="+strings.Repeat("x", 1<<20)), "at most 1 MB")

	var edits []sheets.Edit
	for i := 2; i < 1000; i++ {
		edits = append(edits, sheets.Edit{Key: sheets.CellKey("encounters", i, "name"), Text: fmt.Sprint("Fight ", i)})
	}
	tb.save(tb.Set(edits...)).refuses("encounter name=More", "1,000").refusesEdit("encounters.1001.name=More", "1,000")
}
