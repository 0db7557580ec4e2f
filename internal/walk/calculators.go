package walk

import "muster/sheets"

// walkCalculators tries what needs no sheet: calculators and roll tables.
func (w *walker) walkCalculators() {
	w.startChapter("calculators")
	w.calculateEach(calculator, w.game.Calculate)
	w.walkTables()
}

func (w *walker) walkTables() { w.calculateEach(rollTable, w.game.RollTable) }

func (w *walker) calculateEach(group string, run performer) {
	const tries = 100
	for _, action := range w.words.keys(group) {
		b := new(batch)
		for range tries {
			call := w.sometimesSpoiled(sheets.Call{Action: action, Args: w.anyArgs(position{}, group, action)})
			_, err := w.perform(&b.seen, group, call, nil, run)
			b.count(err)
		}
		w.recordBatch(group+" "+action, b)
	}
}
