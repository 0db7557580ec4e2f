package export

import (
	"fmt"

	"muster/internal/pdffile"
	"muster/sheets"
)

const (
	// tickedState is the value of a flag's box while it is ticked.
	tickedState = "Yes"
	// afterID parts a sheet's id from a key, in the name of a field.
	afterID = ":"
)

// A formField is a box on a page that a viewer lets the reader fill in.
type formField struct {
	sheet  string // its id
	cell   sheets.Cell
	option string // of a choice that has a tick box for each
	box    rect
	style  style
}

func (f formField) isTicked() bool {
	return f.cell.Value.Flag || f.option != "" && f.option == f.cell.Value.Text
}

func (f formField) value() string {
	if f.option != "" {
		return f.cell.Value.Text
	}
	return fieldText(f.cell)
}

// fieldText is a cell's value as a field holds it.
func fieldText(cell sheets.Cell) string {
	switch {
	case cell.Value.Flag:
		return tickedState
	case cell.Kind == sheets.KindFlag:
		return ""
	}
	return cell.Display()
}

// amend adds what gofpdf cannot write: the form, and an order for ten or more attachments.
func (p *pdf) amend(data []byte) ([]byte, error) {
	var fields []formField
	for _, page := range p.pages {
		fields = append(fields, page.fields...)
	}
	if len(fields) == 0 && len(p.attachments) < 10 {
		return data, nil
	}
	font, err := p.formFont(fields)
	if err != nil {
		return nil, err
	}
	form := pdffile.Form{Font: font.Font}
	for i, page := range p.pages {
		for _, field := range page.fields {
			form.Fields = append(form.Fields, p.placed(field, i, font))
		}
	}
	return pdffile.Amend(data, form)
}

func (p *pdf) placed(field formField, page int, font formFont) pdffile.Field {
	placed := pdffile.Field{
		Name:  field.cell.Key,
		Tip:   field.cell.Heading(),
		Value: field.value(),
		Page:  page,
		X:     field.box.x / pointSize,
		Y:     (p.height - field.box.y - field.box.h) / pointSize,
		W:     field.box.w / pointSize,
		H:     field.box.h / pointSize,
	}
	if len(p.attachments) > 1 {
		placed.Name = field.sheet + afterID + placed.Name
	}
	switch {
	case field.option != "":
		placed.Kind, placed.State, placed.Appearance = pdffile.RadioButton, field.option, crossIn(field.box)
	case field.cell.Kind == sheets.KindFlag:
		placed.Kind, placed.State, placed.Appearance = pdffile.TickBox, tickedState, crossIn(field.box)
	default:
		p.addText(&placed, field, font)
	}
	return placed
}

func (p *pdf) addText(placed *pdffile.Field, field formField, font formFont) {
	text := p.set(field)
	placed.Points, placed.Align = text.style.points, int(2*text.style.align)
	placed.Appearance = p.appearance(text, field.box, font)
	switch {
	case field.cell.Kind == sheets.KindChoice:
		placed.Kind = pdffile.Choice
		for _, option := range field.cell.Options {
			placed.Options = append(placed.Options, option.Label)
		}
	case text.multiline:
		placed.Kind = pdffile.Lines
	}
	if text.overflows {
		warning := fmt.Sprintf("The field %s is too small to show all of its text, which scrolls in a viewer.", placed.Name)
		p.warnings = append(p.warnings, warning)
	}
}
