package widgets

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/sheets"
	"muster/ui/theme"
)

const (
	pickerRow      = 27
	pickerRows     = 22 // in view at once
	pickerListed   = 100
	searchableFrom = 10
)

// refused marks an option that is greyed, with its reason as its detail.
const refused sheets.Tone = "refused"

// A picker is a list to choose from, by mouse or by typing and Enter.
type picker struct {
	stage   *Stage
	popup   *popup
	options []sheets.Option
	onPick  func(sheets.Option)

	matches []sheets.Option
	current int
	list    *fyne.Container
	scroll  *container.Scroll
}

// Pick offers options, with a search box if there are many.
func (s *Stage) Pick(anchor Anchor, options []sheets.Option, onPick func(sheets.Option)) {
	p := &picker{stage: s, options: options, onPick: onPick, list: Column(0)}
	p.scroll = container.NewVScroll(p.list)
	p.filter("")

	width := float32(170)
	for _, option := range options {
		width = max(width, Style{}.measure(option.Label+option.Detail).Width+50)
	}
	inView := min(len(options), pickerRows, int(s.Room().Height-110)/pickerRow)
	rows := Sized(0, pickerRow*float32(max(1, inView)), p.scroll)
	var keys fyne.Focusable
	if len(options) < searchableFrom {
		catcher := &keyCatcher{onKey: p.onKey}
		catcher.init(s, catcher, Look{}, Gap())
		keys, rows = catcher, Stack(catcher, rows)
	} else {
		search := s.NewEntry("Type to search", p.filter)
		search.onKey = p.onKey
		keys, rows = search, Column(5, search, rows)
	}
	p.popup = s.open(anchor, whole(min(width, 560)), Inset(5, 5, rows))
	s.Focus(keys)
}

// Menu offers things to do.
func (s *Stage) Menu(anchor Anchor, offers ...Offer) {
	options := make([]sheets.Option, len(offers))
	for i, offer := range offers {
		options[i] = sheets.Option{Key: strconv.Itoa(i), Label: offer.Label, Detail: offer.Detail, Also: offer.Also}
		if offer.Refusal != "" {
			options[i].Detail, options[i].Tone = offer.Refusal, refused
		}
	}
	s.Pick(anchor, options, func(option sheets.Option) { offers[slices.Index(options, option)].Do() })
}

func (p *picker) filter(query string) {
	p.matches = nil
	var rows []fyne.CanvasObject
	for _, option := range p.options {
		if len(rows) < pickerListed && Matches(query, option.Label+" "+option.Detail+" "+option.Also) {
			p.matches, rows = append(p.matches, option), append(rows, p.row(option))
		}
	}
	if len(rows) == 0 {
		rows = append(rows, Inset(5, 8, NewText("Nothing matches.", Aside)))
	}
	Replace(p.list, rows...)
	p.scroll.Refresh()
	p.highlight(0)
}

// Matches reports whether text has every word of a search in it.
func Matches(query, text string) bool { return sheets.Matches(query, text) }

func (p *picker) row(option sheets.Option) fyne.CanvasObject {
	label, detail := Style{}, Style{Size: 12, Color: theme.Of(option.Tone, theme.Muted), Align: fyne.TextAlignTrailing, Fit: Shrink}
	if option.Tone == refused {
		label.Color = theme.Disabled
	} else {
		detail.Bold = option.Tone != sheets.Neutral
	}
	row := p.stage.NewTarget(Look{}, Sized(0, pickerRow, Inset(0, 9, Row(10, []float32{0, 1}, NewText(shortened(option.Label), label), NewText(option.Detail, detail)))))
	row.OnPress = func() { p.pick(option) }
	return row
}

func (p *picker) pick(option sheets.Option) {
	p.popup.close()
	p.onPick(option)
}

func (p *picker) highlight(index int) {
	p.current = max(0, min(index, len(p.matches)-1))
	for i := range p.matches {
		look := Look{Radius: 5}
		if i == p.current {
			look.Fill = theme.Tint
		}
		p.list.Objects[i].(*Target).SetLook(look)
	}
	top := float32(p.current) * pickerRow
	p.scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(p.scroll.Offset.Y, top+pickerRow-p.scroll.Size().Height))))
}

func (p *picker) onKey(key fyne.KeyName) (handled bool) {
	switch key {
	case fyne.KeyDown:
		p.highlight(p.current + 1)
	case fyne.KeyUp:
		p.highlight(p.current - 1)
	case fyne.KeyReturn, fyne.KeyEnter:
		if len(p.matches) > 0 {
			p.pick(p.matches[p.current])
		}
	default:
		return false
	}
	return true
}

// A keyCatcher takes the keyboard for a picker that has no search box.
type keyCatcher struct {
	Target
	onKey func(fyne.KeyName) bool
}

func (k *keyCatcher) FocusGained() {}

func (k *keyCatcher) TypedKey(event *fyne.KeyEvent) {
	if !k.onKey(event.Name) {
		k.Target.TypedKey(event)
	}
}
