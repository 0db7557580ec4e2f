package robotech

import (
	"errors"
	"fmt"
	"strconv"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

var againstArg = rule.Int(sheets.Whole("against", "Attack's total").Explained("A roll that reaches it succeeds."))

// allowDodge lets the target, if it has an action left, try to match the attack's total.
func (s strike) allowDodge(p *sheets.Play, total int) {
	if s.target != nil && s.target.hasAction(p.Args) == nil {
		label := fmt.Sprintf("%s dodges: needs %d", s.target.who(), total)
		p.Cue(sheets.Cue{Label: label, Call: callAgainst(actionDodge, total), Defends: true})
	}
}

func (s strike) allowRollForHalf(p *sheets.Play, total int) {
	label := fmt.Sprintf("%s's pilot rolls for half: needs %d", s.target.who(), total)
	p.Cue(sheets.Cue{Label: label, Call: callAgainst(actionRollForHalf, total), Defends: true, Halves: actionHurtPilot})
}

func callAgainst(action string, total int) sheets.Call {
	return sheets.Call{Action: action, Args: sheets.Given{againstArg.Key: strconv.Itoa(total)}}
}

func (m *mecha) canDodge(args sheets.Args) error {
	if chaffArg.IsGiven(args) && !missilesArg.IsGiven(args) {
		return errors.New("chaff needs the number of missiles")
	}
	return m.hasAction(args)
}

// chanceToDodge is unknown against a volley, whose chaff is yet to be rolled.
func (*mecha) chanceToDodge(args sheets.Args) float64 {
	if missilesArg.IsGiven(args) {
		return sheets.NoRoll
	}
	return chanceToMatch(args)
}

func chanceToMatch(args sheets.Args) float64 {
	if !againstArg.IsGiven(args) {
		return sheets.NoRoll
	}
	passingFaces := 21 - (againstArg.Of(args) - rule.Modifier.Of(args))
	return float64(max(0, min(20, passingFaces))) / 20
}

// askForBonus is for a defense that a session offers, since no card holds the pilot's bonuses.
func askForBonus(p *sheets.Play, more ...sheets.Spec) error {
	if !againstArg.IsGiven(p) {
		return nil
	}
	const prompt = "It needs %d on d20, which is %.0f%% with no modifier."
	args := append([]sheets.Spec{sheets.ModifierArg}, more...)
	return p.AskFor(fmt.Sprintf(prompt, againstArg.Of(p), 100*chanceToMatch(p.Args)), args...)
}

func (m *mecha) dodge(p *sheets.Play) error {
	if err := askForBonus(p, missilesArg.Spec, chaffArg.Spec); err != nil {
		return err
	}
	modifier := rule.Modifier.Of(p)
	if missilesArg.IsGiven(p) {
		penalty, err := meetVolley(p)
		if err != nil {
			return err
		}
		modifier += penalty
	}
	roll, err := p.Dice.Die(20, "Dodge")
	if err != nil {
		return err
	}
	total := roll + modifier
	p.Headline(sheets.Neutral, "Dodge: %d", total)
	p.Say("The dodge is %d, from a roll of %d.", total, roll)
	if transformArg.Of(p) {
		p.Headline(sheets.Neutral, "Dodge and transform: %d", total)
		p.Say("%s transforms in the same action, on the pilot's bonuses alone.", m.who())
	}
	p.Report("total", sheets.WholeValue(total))
	if againstArg.IsGiven(p) {
		judge(p, "Dodge", total)
	}
	m.spend(p, 1)
	return nil
}

func (m *mecha) rollForHalf(p *sheets.Play) error {
	if err := askForBonus(p); err != nil {
		return err
	}
	roll, err := p.Dice.Die(20, "Roll for half")
	if err != nil {
		return err
	}
	total := roll + rule.Modifier.Of(p)
	p.Say("The pilot of %s has %d, from a roll of %d.", m.Who("the mecha"), total, roll)
	p.Report("total", sheets.WholeValue(total))
	judge(p, "Roll for half", total)
	return nil
}

// judge gives a tie to the defender.
func judge(p *sheets.Play, name string, total int) {
	verb := p.Verdict(name, total >= againstArg.Of(p))
	p.Say("It %s against the attack's %d.", verb, againstArg.Of(p))
}
