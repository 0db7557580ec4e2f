// Package build has the rules of making and advancing a character that the role-playing games share.
package build

import (
	"errors"
	"slices"
	"strings"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// The keys of the actions.
const (
	ActionAwardXP    = "award_xp"
	ActionSwapScores = "swap_scores"
)

var xpArg = rule.Int(sheets.Whole("amount", "XP").AtLeast(1).Needed())

// AwardXP is the rule that adds XP. earn adds it, and says what follows.
func AwardXP[C any](earn func(character C, p *sheets.Play, xp int)) rule.Rule[C] {
	return rule.Rule[C]{
		Key:   ActionAwardXP,
		Label: "Award XP",
		Help:  "Adds experience points.",
		Args:  []sheets.Spec{xpArg.Spec},
		Run: func(character C, p *sheets.Play) error {
			p.Headline(sheets.Good, "%d XP", xpArg.Of(p))
			earn(character, p, xpArg.Of(p))
			return nil
		},
	}
}

// SwapScores is the rule that exchanges two scores, so that rolled ones can be assigned. blank is any character of the game.
func SwapScores[C any](blank C, scores func(C) sheets.Scores) rule.Rule[C] {
	firstArg := rule.Choice[string](scores(blank).Choice("attr", "Swap").Needed())
	secondArg := rule.Choice[string](scores(blank).Choice("other", "With").Needed())
	return rule.Rule[C]{
		Key:   ActionSwapScores,
		Label: "Swap two scores",
		Help:  "Exchanges two scores, to put a good roll where you want it.",
		ArgsFor: func(character C) []sheets.Spec {
			first, second := firstArg.Spec, secondArg.Spec
			first.Options = withValues(first.Options, scores(character))
			second.Options = first.Options
			return []sheets.Spec{first, second}
		},
		Run: func(character C, p *sheets.Play) error {
			first, second := scores(character).Get(firstArg.Of(p)), scores(character).Get(secondArg.Of(p))
			switch {
			case first.Key == second.Key:
				return errors.New("pick two different scores to swap")
			case !first.Base.Known && !second.Base.Known:
				return first.Filled()
			}
			*first.Base, *second.Base = *second.Base, *first.Base
			p.Headline(sheets.Neutral, "Swap %s and %s", first.Label, second.Label)
			p.Say("%s is now %s, and %s is %s.", first.Label, shown(*first.Base), second.Label, shown(*second.Base))
			return nil
		},
	}
}

func withValues(options []sheets.Option, scores sheets.Scores) []sheets.Option {
	options = slices.Clone(options)
	for i, option := range options {
		options[i].Detail = shown(*scores.Get(option.Key).Base)
	}
	return options
}

func shown(score sheets.Maybe[int]) string {
	if !score.Known {
		return "blank"
	}
	return sheets.WholeValue(score.N).String()
}

// The buttons that every game has.
var (
	AwardXPButton    = sheets.Button{Label: "Award XP", Action: ActionAwardXP}
	SwapScoresButton = sheets.Button{Label: "Swap two", Action: ActionSwapScores}
	GiveButton       = sheets.Button{Label: "Give something to", Action: sheets.ActionGive, Ask: true}
)

// ScoresStep is the guide's step for the scores. Its buttons are the game's own ways to roll them, and then a swap.
func ScoresStep(scores sheets.Scores, roll ...sheets.Button) sheets.GuideStep {
	step := sheets.GuideStep{Label: "Scores", Place: scores[0].Key, Buttons: append(roll[:len(roll):len(roll)], SwapScoresButton)}
	var blank []string
	for _, score := range scores {
		if !score.Base.Known {
			blank = append(blank, score.Label)
		}
	}
	switch {
	case len(blank) == len(scores) && len(roll) > 0:
		step.Left = "Roll your scores, or type them in the tiles."
	case len(blank) == len(scores):
		step.Left = "Type your scores in the tiles."
	case len(blank) > 0:
		step.Left = "Still blank: " + strings.Join(blank, ", ") + "."
	}
	return step
}

// KitStep is the guide's step for weapons and gear, of which the character has so many rows.
func KitStep(weapons, gear int) sheets.GuideStep {
	step := sheets.GuideStep{Label: "Kit", Place: "gear", Buttons: []sheets.Button{sheets.AddKitButton}}
	if weapons+gear == 0 {
		step.Left = "Take a ready-made kit, or add weapons and gear one by one."
	}
	return step
}
