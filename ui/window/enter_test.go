package window

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/internal/check"
	"muster/sheets"
	"muster/ui/widgets"
)

func TestEnterGoesToTheNextRowOrMakesOne(t *testing.T) {
	p := bannister(t)
	weapons, err := p.doc().List("weapons")
	check.OK(t, err)
	loaded := p.doc().Values().Get("weapons.1.loaded").Display()
	p.field("weapons.1.reserve").Focus()
	p.presses(fyne.KeyReturn).isIn("weapons.2.name")
	p.field(sheets.CellKey("weapons", weapons.Len()-1, "reserve")).Focus()
	p.presses(fyne.KeyReturn).types("Colt .45").presses(fyne.KeyReturn)
	p.has(sheets.CellKey("weapons", weapons.Len(), "name") + `="Colt .45"`)
	p.has("weapons.1.loaded=" + loaded)
}

func TestEnterLandsOnlyInASheetsFieldsForText(t *testing.T) {
	onEachGamesSample(t, func(t *testing.T, p *player) {
		for range p.doc().Game().Layout.Tabs {
			p.editor().NextTab()
			for _, details := range p.withTip("Details, and Save to my book") {
				test.Tap(details)
			}
			for _, field := range p.fieldsThatGoOn() {
				field.Focus()
				p.presses(fyne.KeyReturn)
				landed := p.focusedField()
				if landed == field {
					continue
				}
				if landed == nil || landed.OnSubmit != nil || slices.Contains(pressedKinds, landed.Spec().Kind) {
					t.Errorf("Enter in %s lands where typing would set something off", field.Spec().Key)
				}
			}
		}
	})
}

var pressedKinds = []sheets.Kind{sheets.KindFlag, sheets.KindChoice}

// fieldsThatGoOn are those on screen in which Enter neither submits, opens a list nor starts a line.
func (p *player) fieldsThatGoOn() (fields []*widgets.Field) {
	p.walk(func(object fyne.CanvasObject, _ []fyne.CanvasObject) {
		field, isField := object.(*widgets.Field)
		if isField && field.OnSubmit == nil && field.Spec().Kind != sheets.KindChoice && field.Spec().Kind != sheets.KindLongText {
			fields = append(fields, field)
		}
	})
	return fields
}

func TestEnterInASessionsNameStaysThere(t *testing.T) {
	p := start(t).click("New session").types("Hill").presses(fyne.KeyReturn)
	p.isIn("name")
}

func TestANumberAndEnterLowersEveryTrack(t *testing.T) {
	onEachGamesSample(t, func(t *testing.T, p *player) {
		for _, block := range p.doc().Game().Layout.Blocks() {
			track, isTrack := block.(sheets.Track)
			if !isTrack || !slices.Contains(track.Bar.Inputs, "amount") {
				continue
			}
			before := p.doc().Values().Get(track.Now).Int()
			p.field(track.Now).Focus()
			for p.focusedField() == nil || p.focusedField().Spec().Key != "amount" {
				p.frame.Canvas().FocusNext()
			}
			p.types("3").presses(fyne.KeyReturn)
			if after := p.doc().Values().Get(track.Now).Int(); after >= before {
				t.Errorf("%s went from %d to %d", track.Label, before, after)
			}
		}
	})
}
