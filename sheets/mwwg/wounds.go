package mwwg

import (
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var nonLethalArg = rule.Flag(sheets.Flag("non_lethal", "Non-lethal").Or("false"))

var woundRules = rule.Rules[*woman]{
	{
		Key:     actionDamage,
		Label:   "Damage",
		Help:    "Comes off Health. Lethal and non-lethal damage are kept apart.",
		Args:    []sheets.Spec{rule.Amount.Spec, nonLethalArg.Spec},
		Allowed: (*woman).hasLivingBody,
		Run:     (*woman).damage,
	},
	{
		Key:     actionHeal,
		Label:   "Heal",
		Help:    "Restores Health, non-lethal damage first.",
		Args:    []sheets.Spec{rule.Amount.Spec},
		Allowed: (*woman).hasLivingBody,
		Run:     (*woman).heal,
	},
	rule.Shared(sheets.ActionTurn, (*woman).turnAction),
}

func (w *woman) hasLivingBody(sheets.Args) error {
	if w.status() == dead {
		return outError{w}
	}
	return w.attributes().Get(healthSpec.Key).Filled()
}

// turnAction is the usual end of a turn, which also takes off the mark of being stunned.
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

// IsIdle reports whether turnAction has nothing of its own to do.
func (w *woman) IsIdle() bool { return !w.stunned }

var healthSpec = sheets.Whole("health", "Health")

// healthPool is for reading: its loss is a sum, and is stored as two numbers.
func (w *woman) healthPool() sheets.Pool {
	lost := w.lethal + w.nonLethal
	return w.Pool(healthSpec, w.health, &lost, "damage")
}

// healthNow is the pool's Now, without making one. A fight asks for it at every step.
func (w *woman) healthNow() int {
	return w.Modified("health", w.health.N) + w.Modified("health_now", 0) - w.lethal - w.nonLethal
}

// setHealth is the GM setting current Health. What is taken away counts as lethal damage.
func (w *woman) setHealth(now int) {
	change := now - w.healthNow()
	w.lethal += max(0, -change)
	w.regain(max(0, change))
}

func (w *woman) regain(amount int) int {
	nonLethal := min(amount, w.nonLethal)
	lethal := min(amount-nonLethal, w.lethal)
	w.nonLethal -= nonLethal
	w.lethal -= lethal
	return nonLethal + lethal
}

func (w *woman) damage(p *sheets.Play) error {
	amount := rule.Amount.Of(p)
	kind, taken := "damage", &w.lethal
	if nonLethalArg.Of(p) {
		kind, taken = "non-lethal", &w.nonLethal
	}
	*taken += amount
	p.Headline(sheets.Caution, "%d %s", amount, kind)
	p.Say("%s takes %d %s, down to Health %d.", w.who(), amount, kind, w.healthNow())
	if w.healthNow() <= 0 {
		p.Headline(sheets.Bad, "%d %s: down", amount, kind)
		p.Say("She is down.")
	}
	return nil
}

func (w *woman) heal(p *sheets.Play) error {
	healed := w.regain(rule.Amount.Of(p))
	p.Headline(sheets.Good, "Heals %d", healed)
	p.Say("%s regains %d, up to Health %d.", w.who(), healed, w.healthNow())
	p.Report("healed", sheets.WholeValue(healed))
	return nil
}
