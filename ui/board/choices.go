package board

import (
	"cmp"
	"slices"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
)

// choicesOfAny lists what any of those who act could choose for an argument, such as every skill among them.
func choicesOfAny(c command, actionKey, argKey string) (options []sheets.Option) {
	listed := map[string]bool{}
	for _, m := range withSheets(c.who) {
		doc := m.FacingAll(c.targets)
		action, _ := doc.Action(actionKey)
		arg, _ := action.Arg(argKey)
		for _, option := range choiceFor(doc, arg, len(c.who) > 1).Options {
			if !listed[option.Key] {
				listed[option.Key] = true
				options = append(options, option)
			}
		}
	}
	return options
}

// sayWhoseChoices says whom each choice applies to, such as who has which fear, and puts last those that apply to nobody.
// If all apply to the same members, there is nothing to say.
func sayWhoseChoices(c command, button sheets.Button, options []sheets.Option) []sheets.Option {
	var someones, nobodys []sheets.Option
	details := map[string]bool{}
	for _, option := range options {
		button.Args = button.Args.With(sheets.Given{button.Pick: option.Key})
		able := slices.DeleteFunc(withSheets(c.who), func(m *session.Member) bool { return !isPossible(m, button, c.targets) })
		whose := someOf(able, c.who)
		details[whose] = true
		if len(able) == 0 {
			option.Detail = whose
			nobodys = append(nobodys, option)
		} else {
			option.Detail = cmp.Or(option.Detail, whose)
			someones = append(someones, option)
		}
	}
	if len(details) < 2 {
		return options
	}
	return append(someones, nobodys...)
}

// someOf names part of a group, in few enough words for a line of a list.
func someOf(some, all []*session.Member) string {
	const mostNamed, longestName = 2, 22
	switch {
	case len(some) == 0:
		return "nobody"
	case len(some) > 1 && len(some) == len(all):
		return "everyone"
	}
	var names []string
	for _, m := range some[:min(len(some), mostNamed)] {
		names = append(names, sheets.Shorten(m.Name(), longestName))
	}
	if len(some) > mostNamed {
		names = append(names, sheets.Count(len(some)-mostNamed, "other"))
	}
	return strings.Join(names, ", ")
}
