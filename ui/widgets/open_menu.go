package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
)

// An OpenMenu is a menu that also takes what it does not list.
type OpenMenu struct {
	Title, Hint string
	Offers      []Offer
	// Unlisted, if set, makes an offer of what is typed in the search box.
	Unlisted func(typed string) Offer
	// Fields stand beside the search box, for the offers to read. Enter in one picks the highlighted offer.
	Fields []*Field
}

// ShowMenu lists a menu's offers, and does the one that is picked.
func (s *Stage) ShowMenu(anchor Anchor, menu OpenMenu) {
	const narrowest, headHeight = 380, 170
	offers := menu.Offers
	p := &picker{stage: s, list: Column(0), onPick: func(index int) { offers[index].Do() }}
	p.page = s.NewPage(p.list)
	filter := func(typed string) {
		offers = menu.offersFor(strings.TrimSpace(typed))
		p.options, p.folded = optionsOf(offers), nil
		p.filter(typed)
	}
	filter("")
	search := s.NewEntry(menu.Hint, filter)
	search.onKey = p.onKey
	controls := []fyne.CanvasObject{search}
	for _, field := range menu.Fields {
		field.OnSubmit = func() {
			if field.problem == "" {
				p.onKey(fyne.KeyReturn)
			}
		}
		controls = append(controls, NewText(field.spec.Label, Style{Size: 12, Color: theme.Muted}), Sized(44, 0, field))
	}
	width := float32(narrowest)
	for _, offer := range offers {
		width = max(width, Style{}.measure(offer.Label+offer.Detail).Width+50)
	}
	inView := min(len(offers), pickerRows, int(s.Room().Height-headHeight)/pickerRow)
	title := Inset(2, 4, NewText(menu.Title, Style{Bold: true, Fit: Ellipsis}))
	content := Column(5, title, Row(6, []float32{1}, controls...), Sized(0, pickerRow*float32(max(1, inView)), p.page))
	p.popup = s.open(anchor, whole(min(width, widestPicker)), Inset(5, 5, content))
	p.popup.casual = true
	s.Focus(search)
}

func (m OpenMenu) offersFor(typed string) []Offer {
	isListed := slices.ContainsFunc(m.Offers, func(offer Offer) bool { return sheets.SameName(offer.Label, typed) })
	if m.Unlisted == nil || typed == "" || isListed {
		return m.Offers
	}
	return append(slices.Clip(m.Offers), m.Unlisted(typed))
}
