package mwwg

import (
	"fmt"
	"strings"

	"muster/sheets"
)

func (w *woman) woundActions() []sheets.Action {
	hasHealth := func(sheets.Args) error { return w.attributes().Get("health").Filled() }
	return []sheets.Action{
		{
			Key: "damage", Label: "Damage", Help: "Comes off Health. Lethal and non-lethal damage are kept apart.",
			Args: []sheets.Spec{sheets.AmountArg, sheets.Flag("non_lethal", "Non-lethal").Or("false")}, Allowed: hasHealth, Run: w.damage,
		},
		{Key: "heal", Label: "Heal", Help: "Restores Health, non-lethal damage first.", Args: []sheets.Spec{sheets.AmountArg}, Allowed: hasHealth, Run: w.heal},
		w.turnAction(),
	}
}

func (w *woman) turnAction() sheets.Action {
	action := w.EndTurn(w.who())
	endTurn := action.Run
	action.Run = func(p *sheets.Play) error {
		if w.stunned {
			w.stunned = false
			p.Say("%s is no longer marked as stunned.", w.who())
		}
		return endTurn(p)
	}
	return action
}

// healthPool is for reading: its loss is a sum, and is stored as two numbers.
func (w *woman) healthPool() sheets.Pool {
	lost := w.lethal + w.nonLethal
	return sheets.Pool{Spec: sheets.Whole("health", "Health"), Full: w.health, Lost: &lost, LostAs: "damage", Effects: w.Effects}
}

func (w *woman) currentHealth() sheets.Cell {
	return w.healthPool().Cell(func(now int) {
		change := now - w.healthPool().Now()
		w.lethal += max(0, -change)
		w.regain(max(0, change))
	})
}

func (w *woman) regain(amount int) int {
	nonLethal := min(amount, w.nonLethal)
	lethal := min(amount-nonLethal, w.lethal)
	w.nonLethal, w.lethal = w.nonLethal-nonLethal, w.lethal-lethal
	return nonLethal + lethal
}

func (w *woman) status() string {
	switch {
	case w.StatusOverride != "":
		return w.StatusOverride
	case w.healthPool().Empty():
		return down
	case w.lethal+w.nonLethal > 0:
		return wounded
	}
	return fit
}

func (w *woman) conditionNote() string {
	var notes []string
	if w.stunned {
		notes = append(notes, "Stunned: what she can still do is in the book.")
	}
	if w.lethal+w.nonLethal > 0 {
		notes = append(notes, fmt.Sprintf("Damage: %d lethal, %d non-lethal.", w.lethal, w.nonLethal))
	}
	return strings.Join(notes, " ")
}

func (w *woman) canAct(sheets.Args) error {
	if w.status() == down {
		return fmt.Errorf("%s is down", w.who())
	}
	return nil
}

func (w *woman) damage(p *sheets.Play) error {
	amount, kind, taken := p.Int("amount"), "damage", &w.lethal
	if p.Flag("non_lethal") {
		kind, taken = "non-lethal", &w.nonLethal
	}
	*taken += amount
	p.Headline(sheets.Caution, "%d %s", amount, kind)
	p.Say("%s takes %d %s, down to Health %d.", w.who(), amount, kind, w.healthPool().Now())
	if w.healthPool().Empty() {
		p.Headline(sheets.Bad, "%d %s: down", amount, kind)
		p.Say("She is down.")
	}
	return nil
}

func (w *woman) heal(p *sheets.Play) error {
	healed := w.regain(p.Int("amount"))
	p.Headline(sheets.Good, "Heals %d", healed)
	p.Say("%s regains %d, up to Health %d.", w.who(), healed, w.healthPool().Now())
	p.Report("healed", sheets.WholeValue(healed))
	return nil
}
