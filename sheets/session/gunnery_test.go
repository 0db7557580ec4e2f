package session_test

import (
	"slices"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// These are the rest of the gunners' rules, which use all that a game can ask of a session.

var (
	dcArg    = rule.Int(sheets.Whole("dc", "DC"))
	duckSave = sheets.BlastSave{
		Arg:  dcArg.Spec,
		Call: func(dc string) sheets.Call { return sheets.Call{Action: "duck", Args: sheets.Given{dcArg.Key: dc}} },
	}
)

func (g *gunner) IsDown() bool { return g.wounds >= 50 }
func (g *gunner) IsDead() bool { return g.wounds >= 60 }

// duck is a d20 against a DC.
func duck(p *sheets.Play) error {
	face, err := p.Dice.Die(20, "duck")
	p.Say("Ducking %s.", p.Verdict("ducking", face >= dcArg.Of(p)))
	p.Report("total", sheets.WholeValue(face))
	return err
}

func shell(p *sheets.Play) error {
	p.Cue(sheets.Cue{Label: "A shell", Call: sheets.Call{Action: "blast", Args: sheets.Given{"damage": "1d6 + 1"}}, InRounds: 2})
	return nil
}

// scorch does 5 and 4 to the first target and sets them on fire, and only frightens the second.
func scorch(p *sheets.Play) error {
	p.InflictOn(0, 5, nil)
	p.InflictOn(0, 4, nil)
	p.FollowOn(0, sheets.Inflicting("On fire"))
	p.FollowOn(1, sheets.Inflicting("Scared"))
	p.Mark(sheets.Mark{Target: 0, Verdict: "missed", Spared: true})
	p.Mark(sheets.Mark{Target: 0, Roll: sheets.Some(3), Verdict: "caught"})
	p.Report("failed", sheets.TextValue("both"))
	return nil
}

func (g *gunner) Joins(call sheets.Call) bool { return call.Action == "salvo" }

// Joint does 1 to each target for each gunner, and 1 to each gunner.
func (g *gunner) Joint(allies, targets []sheets.Character) sheets.Action {
	return sheets.Action{Key: "salvo", Label: "Salvo", Run: func(p *sheets.Play) error {
		for _, one := range append(slices.Clone(allies), g) {
			one.(*gunner).wounds++
		}
		for i := range targets {
			p.InflictOn(i, 1+len(allies), nil)
		}
		p.Say("They fire as one.")
		return nil
	}}
}

// Intent is a burst at whoever's sheet the last hit names.
func (g *gunner) Intent() (sheets.Intent, bool) {
	return sheets.Intent{Label: "Burst", Call: sheets.Call{Action: "burst"}, TargetID: g.lastHit}, g.lastHit != ""
}

// gunneryCues has everyone duck as a fight begins, and a killer feel remorse. Any other scene gets a cue too, so that it shows.
func gunneryCues(scene sheets.Scene) []sheets.Cue {
	cue := sheets.Cue{Label: "Someone is down", Who: scene.Standing(sheets.Party), Call: duckSave.Call("10")}
	if scene.Began {
		cue.Label = "Take cover"
	}
	for _, fighter := range scene.Fighters {
		if fighter.Died() {
			cue = sheets.Cue{Label: "Remorse", Who: []string{fighter.StruckBy}, Call: sheets.Inflicting("Sorry")}
		}
	}
	return []sheets.Cue{cue}
}
