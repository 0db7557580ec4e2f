package walk

import "muster/sheets"

// walkCalculators tries what needs no sheet: calculators, roll tables and the GM's charts.
func (w *walker) walkCalculators() {
	const tries = 100
	w.startChapter("calculators")
	w.expect(calculator, w.game.Calcs)
	for _, calc := range w.game.Calcs {
		b := new(batch)
		b.seen.actions([]sheets.Action{calc})
		for range tries {
			w.calculate(b, calculator, w.sometimesSpoiled(w.anyCall(nil, calc)), w.game.Calculate)
		}
		w.recordBatch("calculate "+calc.Key, b)
	}
	w.walkTables()
}

func (w *walker) walkTables() {
	const tries = 20
	for _, table := range w.game.RollTables() {
		w.tally(rollTable, table.Key, false)
		b := new(batch)
		for range tries {
			w.calculate(b, rollTable, w.sometimesSpoiled(sheets.Call{Action: table.Key}), w.game.RollTable)
		}
		b.seen.charts([]sheets.Chart{sheets.ChartOf(table)})
		w.recordBatch("roll on "+table.Key, b)
	}
	seen := new(view)
	seen.charts(w.game.Charts())
	w.record("charts", sheets.Count(len(w.game.Charts()), "chart"), seen)
}

func (w *walker) calculate(b *batch, kind string, call sheets.Call, run func(sheets.Request) (sheets.Outcome, error)) {
	err := w.perform(&b.seen, nil, call, func(request sheets.Request) error {
		outcome, err := run(request)
		if err == nil {
			b.seen.outcome(outcome)
		}
		return err
	})
	w.noteResult(kind, call.Action, err)
	b.count(err)
}
