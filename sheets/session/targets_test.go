package session_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

// A gunner is the character of a small game that has an action toward several targets.
type gunner struct {
	sheets.Base
	wounds  int
	lastHit string
}

var (
	whereArg = rule.Text(sheets.Text("where", "Where"))
	gunnery  = &sheets.Game{
		Key:          "gunnery",
		Name:         "Gunnery",
		New:          func() sheets.Character { return &gunner{} },
		RoundSeconds: 6,
		Fight:        sheets.Fight{Saves: []sheets.BlastSave{duckSave}, Cues: gunneryCues},
	}
)

func (g *gunner) Copy() sheets.Character       { return new(*g) }
func (g *gunner) Lists() []sheets.List         { return nil }
func (g *gunner) Derived() []sheets.Cell       { return nil }
func (g *gunner) Warnings() []string           { return nil }
func (g *gunner) Summary() string              { return "" }
func (g *gunner) Randomize(*sheets.Randomizer) {}

func (g *gunner) Fields() []sheets.Field {
	return []sheets.Field{
		sheets.Whole("wounds", "Wounds").At(&g.wounds),
		sheets.Text("last_hit", "Last hit").At(&g.lastHit),
	}
}

func (g *gunner) Actions() []sheets.Action {
	damage := func(p *sheets.Play) error {
		g.wounds += rule.Amount.Of(p)
		g.lastHit = whereArg.Of(p)
		p.Say("%s takes %d.", g.Name, rule.Amount.Of(p))
		return nil
	}
	return []sheets.Action{
		{Key: "damage", Label: "Damage", Args: []sheets.Spec{sheets.AmountArg, whereArg.Spec}, Run: damage},
		{Key: "duck", Label: "Duck", Args: []sheets.Spec{dcArg.Spec}, Allowed: func(sheets.Args) error { return g.Stopped() }, Run: duck},
		{Key: "shell", Label: "Call down a shell", Run: shell},
	}
}

// Spreads has a burst, which does a d6 less 1 to each target in turn.
func (g *gunner) Spreads(targets []sheets.Character) []sheets.Action {
	burst := func(p *sheets.Play) error {
		for i := range targets {
			face, err := p.Dice.Die(6, "damage")
			if err != nil {
				return err
			}
			p.InflictOn(i, face-1, sheets.Given{whereArg.Key: whereArg.Of(p)})
		}
		p.Say("%s fires a burst.", g.Name)
		return nil
	}
	stray := func(p *sheets.Play) error {
		p.InflictOn(len(targets), 1, nil)
		return nil
	}
	return []sheets.Action{
		{Key: "burst", Label: "Burst", Args: []sheets.Spec{whereArg.Spec}, Run: burst},
		{Key: "scorch", Label: "Scorch", Run: scorch},
		{Key: "stray", Label: "Stray", Run: stray},
	}
}

// gunners seats Al, Bo, Cy and Di.
func gunners(t *testing.T) *table {
	tb := emptyTable(t, sheets.Games{gunnery}, gunnery.Key)
	for _, name := range []string{"Al", "Bo", "Cy", "Di"} {
		doc, err := gunnery.Blank().Set(sheets.Edit{Key: sheets.KeyName, Text: name})
		check.OK(t, err)
		tb.library[doc.ID()] = doc
		tb.do("add file=" + doc.ID())
	}
	return tb
}

func TestTargetsAreTakenInTheOrderNamed(t *testing.T) {
	tb := gunners(t).
		do("act who=Al action=burst on=Di,Bo,Di,Cy", 6, 3, 1).
		want("members.4.wounds=5 members.2.wounds=2 members.3.wounds=0").
		says("Al fires a burst.\nDi takes 5.\nBo takes 2.")
	check.Text(t, tb.event.Title, "Al on Di, Bo, Cy: Burst")
	for _, change := range tb.event.Changes[1:] {
		check.Text(t, change.Outcome.Text, "Al fires a burst.")
	}
}

func TestThoseWhoActKeepTheOrderOfJoining(t *testing.T) {
	gunners(t).
		do("act who=Bo,Al action=burst on=Di,Cy", 2, 1, 1, 4).
		says("Al fires a burst.\nDi takes 1.\nBo fires a burst.\nCy takes 3.")
}

func TestEachTargetsHitsWaitAsABlowOfTheirOwn(t *testing.T) {
	tb := gunners(t).do("act who=Al action=burst on=Di,Cy,Bo apply=false", 6, 1, 3)
	if len(tb.Blows()) != 2 {
		t.Fatalf("%d blows wait, want one for each target that was hit", len(tb.Blows()))
	}
	check.Text(t, tb.Describe(tb.Blows()[0]), "5 to Di")
	tb.do("apply hit=2").want("members.2.wounds=2 members.4.wounds=0")
	tb.do("remove who=Di").refuses("apply", "no damage")
}

func TestOnlyAnActionThatSpreadsTakesSeveralTargets(t *testing.T) {
	gunners(t).
		refuses("act who=Al action=damage amount=1 on=Bo,Cy", `"Bo,Cy" is 2 members, and only one is wanted`).
		refuses("act who=Al action=burst on=Bo,Al", "Al cannot be their own target").
		refuses("act who=Al action=stray on=Bo,Cy", "hits target 3")
}

func TestAWaitingHitKeepsItsArgumentsAndIsEscapedOnlyIfNeedBe(t *testing.T) {
	for where, stored := range map[string]string{
		"head":           "head",
		"50%":            "50%",
		"left arm, high": "left%20arm%2C%20high",
		"a%20b":          "a%2520b",
	} {
		tb := gunners(t).do(`act who=Al action=burst on=Bo apply=false where="`+where+`"`, 4)
		if got := tb.Own("blows.1.hits").Value.String(); got != "damage amount=3 where="+stored {
			t.Errorf("%q is stored as %q", where, got)
		}
		if got := tb.do("apply").Cell("members.2.last_hit").Value.Text; got != where {
			t.Errorf("%q comes back as %q", where, got)
		}
	}
}

func TestATypedRequestNamesSeveralTargets(t *testing.T) {
	tb := gunners(t)
	members := tb.Members()
	request := typed("burst", members[0], 6, 3)
	request.Targets = []string{members[2].ID, members[1].ID}
	tb.act(request).want("members.3.wounds=5 members.2.wounds=2")

	request.Call = sheets.Call{Action: "damage"}
	_, err := tb.Act(request)
	check.Error(t, err, "takes one target, not 2")
}

func TestASessionListsOnlyTheDealsThatItsGamesDeclare(t *testing.T) {
	gunners(t).refuses("swap who=Al other=Bo", `a session has no action "swap"`)
	cast(t).refuses("swap who=A other=B", sheetstest.Game(t, "be67").Name+` has no action "swap"`)
}
