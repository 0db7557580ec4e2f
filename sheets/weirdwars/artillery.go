package weirdwars

import (
	"fmt"

	"muster/rules/dice"
	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	artilleryCheckArg = rule.Int(sheets.Whole("check", "Artillery check").Needed())
	shellsArg         = rule.Text(sheets.Dice("shots", "Shells in a volley, as dice").Needed())
	shellDamageArg    = rule.Text(sheets.Dice("damage", "A shell's damage (6d6 is a suggestion)").Or("6d6"))
	shellDCArg        = rule.Int(sheets.Whole("dc", "Reflex DC (15 is a suggestion)").AtLeast(1).Or("15"))
)

var artilleryCalc = sheets.Action{
	Key:   "time_on_target",
	Label: "Time on target",
	Group: "Artillery",
	Help:  "US artillery: on target at DC 15, with no spotting round.",
	Run:   calcTimeOnTarget,
	Args:  []sheets.Spec{artilleryCheckArg.Spec, shellsArg.Spec},
}

var artilleryRules = rule.Rules[*character]{{
	Key:     actionBarrage,
	Label:   "Call a barrage",
	Help:    "A Time on Target. In a session, the volleys are offered as blasts when their rounds come.",
	Args:    []sheets.Spec{artilleryCheckArg.Spec, shellsArg.Spec, shellDamageArg.Spec, shellDCArg.Spec},
	Allowed: (*character).canAct,
	Run:     (*character).callBarrage,
}}

func calcTimeOnTarget(p *sheets.Play) error {
	_, err := rollBarrage(p)
	return err
}

func (c *character) callBarrage(p *sheets.Play) error {
	p.Say("%s calls for a Time on Target. Its rounds are counted from the next.", c.who())
	barrage, err := rollBarrage(p)
	if err != nil {
		return err
	}
	p.Headline(sheets.Neutral, "A barrage in %s", sheets.Count(barrage.ImpactRound, "round"))
	name := "Barrage"
	if !barrage.OnTarget {
		name = "Barrage, off target"
	}
	announce := func(volleys string, shells, inRounds int) {
		label := fmt.Sprintf("%s: %s, %s of %s", name, volleys, sheets.Count(shells, "shell"), shellDamageArg.Of(p))
		cue := blastCue(label, shellDamageArg.Of(p), shellDCArg.Of(p), nil)
		cue.InRounds = inRounds
		p.Cue(cue)
	}
	announce(sheets.Count(barrage.Volleys, "volley"), barrage.Shells, barrage.ImpactRound)
	announce("the last volley", barrage.LastShells, barrage.ImpactRound+1)
	return nil
}

func rollBarrage(p *sheets.Play) (weirdwars.Barrage, error) {
	shots, err := dice.Parse(shellsArg.Of(p))
	if err != nil {
		return weirdwars.Barrage{}, err
	}
	barrage, err := weirdwars.TimeOnTarget(p.Dice, artilleryCheckArg.Of(p), shots)
	if err != nil {
		return weirdwars.Barrage{}, err
	}
	p.Report("on_target", sheets.FlagValue(barrage.OnTarget))
	p.Report("impact_round", sheets.WholeValue(barrage.ImpactRound))
	p.Report("last_round", sheets.WholeValue(barrage.ImpactRound+1))
	p.Report("volleys", sheets.WholeValue(barrage.Volleys))
	p.Report("shells", sheets.WholeValue(barrage.Shells))
	p.Report("last_shells", sheets.WholeValue(barrage.LastShells))
	aim := "on"
	if !barrage.OnTarget {
		aim = "off"
	}
	p.Say("The barrage is %s target. Round %d brings %s at once, with %s.",
		aim, barrage.ImpactRound, sheets.Count(barrage.Volleys, "volley"), sheets.Count(barrage.Shells, "shell"))
	p.Say("The last volley, of %s, lands in round %d.", sheets.Count(barrage.LastShells, "shell"), barrage.ImpactRound+1)
	return barrage, nil
}
