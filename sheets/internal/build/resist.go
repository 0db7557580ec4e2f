package build

import (
	"muster/sheets"
	"muster/sheets/internal/rule"
)

// ActionResist follows a hit that leaves a condition. Each game adds its own save.
const ActionResist = "resist"

// The arguments of ActionResist that the games share.
var (
	ConditionArg = rule.Text(sheets.Text("condition", "Condition").Needed())
	MinutesArg   = rule.Text(sheets.Dice("minutes", "Minutes that it lasts"))
)

// Resisting is the call for a condition that lasts so many minutes, or with "" until it is ended.
func Resisting(condition, minutes string) sheets.Call {
	args := sheets.Given{ConditionArg.Key: condition}
	if minutes != "" {
		args[MinutesArg.Key] = minutes
	}
	return sheets.Call{Action: ActionResist, Args: args}
}

// Succumb begins the condition that was not resisted, and rolls how long it lasts.
func Succumb(p *sheets.Play, victim *sheets.Base) error {
	name, minutes := ConditionArg.Of(p), 0
	if MinutesArg.IsGiven(p) {
		rolled, err := p.Roll(MinutesArg.Of(p), "Minutes "+name)
		if err != nil {
			return err
		}
		minutes = max(1, rolled.Total)
	}
	p.Headline(sheets.Bad, "%s", name)
	victim.StartConditionFor(p, name, minutes)
	return nil
}
