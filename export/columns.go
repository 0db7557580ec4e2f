package export

import "slices"

// A part is a titled piece of a column, which may end in empty lines for a pencil.
type part struct {
	draw   func(f *frame, lines int)
	lines  int     // at first the least that it needs
	height float64 // with those lines
	// wanted is how many lines it has use for, and pitch is the height of one. A pitch of 0 means that it takes none.
	wanted int
	pitch  float64
	// takesTheRest is set for the notes, which have what the others leave.
	takesTheRest bool
}

// A column is one of the two below a sheet's top, with its parts for each side of the paper.
type column struct {
	*frame
	drawer      sheetDrawer
	front, back []part
}

// drawColumns keeps to one page if all of both columns fit it. Otherwise their backs start overleaf.
func drawColumns(columns ...*column) {
	overflows := func(c *column) bool { return c.roomAfter(slices.Concat(c.front, c.back)) < 0 }
	if !slices.ContainsFunc(columns, overflows) {
		for _, c := range columns {
			c.fill(slices.Concat(c.front, c.back))
		}
		return
	}
	overleaf := columns[0].pageIndex + 1
	for _, c := range columns {
		c.fill(c.front)
	}
	for _, c := range columns {
		if c.pageIndex < overleaf {
			c.turnPage()
		}
		c.fill(c.back)
		c.leaveTheRest()
	}
	for _, c := range columns {
		for c.pageIndex < len(c.pdf.pages)-1 {
			c.turnPage()
			c.leaveTheRest()
		}
	}
}

// roomAfter is what the parts would leave of the page.
func (f *frame) roomAfter(parts []part) float64 {
	const rounding = 0.01
	room := f.room() - rounding
	for i, part := range parts {
		if i == len(parts)-1 { // a heading asks for this much, however little is under it
			part.height = max(part.height, sectionGap+headingRoom)
		}
		room -= part.height
	}
	return room
}

// fill draws parts, and shares out what they leave of the page as lines to write on. Parts that need more than the page flow on.
func (c *column) fill(parts []part) {
	room := c.roomAfter(parts)
	fits := room >= 0
	room = shareOut(parts, room, func(p part) bool { return p.lines < p.wanted })
	room = shareOut(parts, room, func(p part) bool { return p.takesTheRest })
	if room < 2*headingRoom { // too little for a heading of its own
		shareOut(parts, room, func(part) bool { return true })
	}
	for _, part := range parts {
		part.draw(c.frame, part.lines)
	}
	if fits {
		c.leaveTheRest()
	}
}

// shareOut gives a line in turn to each part that takes one, and returns the room that is left.
func shareOut(parts []part, room float64, takes func(part) bool) float64 {
	for given := true; given; {
		given = false
		for i := range parts {
			if part := &parts[i]; part.pitch > 0 && part.pitch <= room && takes(*part) {
				part.lines++
				room, given = room-part.pitch, true
			}
		}
	}
	return room
}

// leaveTheRest gives the foot of a column to a pencil, or on a fillable sheet to a field.
func (c *column) leaveTheRest() {
	switch {
	case !c.pdf.options.Fillable:
		c.ruleTheRest()
	case c.room() >= sectionGap+headingRoom:
		c.heading(pencilJotting.heading)
		c.drawer.jottingBox(c.frame, pencilJotting, c.room())
	}
}

// ruleTheRest leaves no blank paper at the foot of a column.
func (f *frame) ruleTheRest() {
	if f.room() >= sectionGap+headingRoom {
		f.heading(pencilJotting.heading)
		f.ruleTo(f.y + f.room())
	}
}
