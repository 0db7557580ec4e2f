package export

import "muster/sheets"

const slotsPerLine = 14

// slots is how much of a line a field takes.
func (d sheetDrawer) slots(key string) int {
	switch d.values.Get(key).Kind {
	case sheets.KindWords:
		return 7
	case sheets.KindText, sheets.KindChoice:
		return 3
	default:
		return 2
	}
}

// fields draws labelled blanks, as many to a line as fit.
func (d sheetDrawer) fields(f *frame, keys []string) {
	for len(keys) > 0 {
		count, used := 0, 0
		for count < len(keys) && used+d.slots(keys[count]) <= slotsPerLine {
			used += d.slots(keys[count])
			count++
		}
		d.fieldLine(f, keys[:count], used)
		keys = keys[count:]
	}
}

func (d sheetDrawer) fieldLine(f *frame, keys []string, slots int) {
	const gap = 2.5
	f.need(3 + 2*bodyStyle.leading())
	x, slot := f.x, (f.w+gap)/float64(slots)
	columns := make([]*frame, len(keys))
	for i, key := range keys {
		cell, column := d.values.Get(key), *f
		column.x, column.w, column.widens = x, slot*float64(d.slots(key))-gap, false
		column.y += 0.5
		label := column.take(2.6)
		column.page().text(label, cell.Heading(), captionStyle)
		column.paragraph(d.textWithCurrent(cell), bodyStyle)
		column.rule(0.1, faint)
		columns[i], x = &column, x+column.w+gap
	}
	f.resumeAfter(columns...)
}

func (d sheetDrawer) textWithCurrent(cell sheets.Cell) string {
	if d.blank {
		return ""
	}
	return withCurrent(d.values, cell)
}
