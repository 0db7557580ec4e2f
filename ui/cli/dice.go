package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"muster/export"
	"muster/rules/dice"
	"muster/sheets"
)

func (r *run) rollCommand() *cobra.Command {
	return r.rolling(&cobra.Command{
		Use:     "roll EXPR",
		Short:   "Roll dice",
		Example: "  muster roll 4d6kh3\n  muster roll '2d10 + 5 [aimed]' --dice 7,3\n  muster roll 'd6!' --seed 1 --json",
		Args:    takes(1, unlimited),
	}, func(args []string, roller *dice.Roller) error {
		outcome, err := sheets.RollExpr(strings.Join(args, " "), roller)
		if err != nil {
			return err
		}
		return r.print(outcome.Text, struct {
			Text  string `json:"text"`
			Dice  []int  `json:"dice"`
			Total int    `json:"total"`
		}{outcome.Text, outcome.Dice, outcome.Result.Get("total").Int()})
	})
}

type oddsJSON struct {
	Min  *int               `json:"min"`
	Max  *int               `json:"max"`
	Mean float64            `json:"mean"`
	P    map[string]float64 `json:"p"`
}

func (r *run) oddsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "odds EXPR",
		Short:   "Give the exact distribution of a roll",
		Example: "  muster odds 3d6\n  muster odds 2d20kh1 --json",
		Args:    takes(1, unlimited),
		RunE: r.runE(func(args []string) error {
			expr, err := dice.Parse(strings.Join(args, " "))
			if err != nil {
				return err
			}
			odds, err := expr.Odds()
			if err != nil {
				return err
			}
			if r.json {
				return r.print("", describeOdds(odds))
			}
			return r.print(oddsTable(expr, odds), nil)
		}),
	}
}

func describeOdds(odds dice.Odds) oddsJSON {
	described := oddsJSON{Mean: odds.Mean, P: make(map[string]float64, len(odds.Outcomes))}
	if !odds.NoMin {
		described.Min = &odds.Outcomes[0].Total
	}
	if !odds.NoMax {
		described.Max = &odds.Outcomes[len(odds.Outcomes)-1].Total
	}
	for _, outcome := range odds.Outcomes {
		described.P[strconv.Itoa(outcome.Total)] = outcome.Chance
	}
	return described
}

func oddsTable(expr *dice.Expr, odds dice.Odds) string {
	const longestBar = 40
	likeliest := 0.0
	for _, outcome := range odds.Outcomes {
		likeliest = max(likeliest, outcome.Chance)
	}
	rows, orLess := [][]string{{"total", " exactly", " or less", " or more"}}, 0.0
	percent := func(chance float64) string { return fmt.Sprintf("%7.3f%%", 100*max(0, chance)) }
	for _, outcome := range odds.Outcomes {
		orMore := 1 - orLess
		orLess += outcome.Chance
		bar := strings.Repeat("#", int(longestBar*outcome.Chance/likeliest+0.5))
		rows = append(rows, []string{fmt.Sprintf("%5d", outcome.Total), percent(outcome.Chance), percent(orLess), percent(orMore), bar})
	}
	lowest, highest := strconv.Itoa(odds.Outcomes[0].Total), strconv.Itoa(odds.Outcomes[len(odds.Outcomes)-1].Total)
	if odds.NoMin {
		lowest = "no limit"
	}
	if odds.NoMax {
		highest = "no limit"
	}
	return fmt.Sprintf("%s: from %s to %s, mean %s\n%s", expr, lowest, highest, sheets.DecimalValue(odds.Mean), export.Columns(rows))
}
