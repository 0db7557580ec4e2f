package games_test

import (
	"cmp"
	"strings"
	"testing"

	"muster/rules/dice"
	"muster/sheets"
)

// Most calls here are refused or miss, so each is made with many seeds, alone and toward a twin.
func TestNoRuleReadsAnArgumentThatItDoesNotDeclare(t *testing.T) {
	eachSample(t, func(t *testing.T, doc *sheets.Document) {
		for _, targets := range [][]*sheets.Document{nil, {doc.Duplicate("Twin")}} {
			faced := doc.FacingAll(targets)
			for _, action := range faced.Actions() {
				for seed := range 20 {
					call := sheets.Call{Action: action.Key, Args: neededArguments(action, seed)}
					_, err := doc.Play(sheets.Request{Call: call, Dice: dice.NewRoller(dice.Seeded(uint64(seed)))}, targets...)
					failIfMisread(t, err)
					failIfMisread(t, faced.Preview(call).Refusal)
				}
			}
		}
	})
}

// neededArguments goes through each choice's options as turn goes up.
func neededArguments(action sheets.Action, turn int) sheets.Given {
	given := sheets.Given{}
	for _, arg := range action.Args {
		if arg.Kind == sheets.KindChoice && len(arg.Options) > 0 {
			given[arg.Key] = arg.Options[turn%len(arg.Options)].Key
		} else if arg.Required {
			given[arg.Key] = cmp.Or(arg.Default, "1")
		}
	}
	return given
}

func failIfMisread(t *testing.T, err error) {
	t.Helper()
	if err != nil && strings.Contains(err.Error(), "does not declare") {
		t.Fatal(err)
	}
}
