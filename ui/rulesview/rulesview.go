// Package rulesview is the rules reference, which opens over the window.
package rulesview

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/reference"
	"muster/ui/theme"
	"muster/ui/widgets"
)

const topicHeight = 26

type view struct {
	stage    *widgets.Stage
	sections []reference.Section
	search   *widgets.Entry
	list     *fyne.Container
	page     *fyne.Container

	listScroll, pageScroll *widgets.Page

	found   []int // among the sections
	topics  []*widgets.Target
	current int // among those found
}

// Open shows the sections, starting at the one with the given index.
func Open(stage *widgets.Stage, sections []reference.Section, start int) {
	v := &view{stage: stage, sections: sections, list: widgets.Column(0), page: widgets.Column(10)}
	v.listScroll, v.pageScroll = stage.NewPage(widgets.Inset(0, 4, v.list)), stage.NewPage(widgets.Inset(4, 16, v.page))
	v.search = stage.NewEntry("Search the rules", func(string) { v.filter(0) })
	v.search.OnKey(v.onKey)
	var dismiss func()
	top := widgets.Row(10, []float32{0, 1}, widgets.NewText("Rules", widgets.Style{Size: theme.Title, Bold: true}), v.search,
		stage.NewButton(widgets.Face{Label: "Close", Tip: "Esc"}, func() { dismiss() }))
	body := widgets.FullRow(0, []float32{0, 0, 1}, widgets.Sized(240, 0, v.listScroll), widgets.Rule(), v.pageScroll)
	height := min(760, stage.Room().Height-130)
	dismiss = stage.Show(widgets.Anchor{}, 980, widgets.Inset(12, 12, widgets.Column(10, top, widgets.Sized(0, height, body))))
	v.filter(start)
	stage.Focus(v.search)
}

func (v *view) filter(start int) {
	v.found, v.topics = nil, nil
	var lines []fyne.CanvasObject
	for i, section := range v.sections {
		if !section.Matches(v.search.Text) {
			continue
		}
		if len(v.found) == 0 || v.sections[v.found[len(v.found)-1]].Game != section.Game {
			style := widgets.Style{Size: theme.Small, Bold: true, Color: theme.AccentOf(section.Game), Fit: widgets.Ellipsis}
			heading := widgets.NewText(strings.ToUpper(section.Game.Name), style)
			lines = append(lines, widgets.Sized(0, topicHeight, widgets.Inset(0, 4, heading)))
		}
		title := widgets.NewText(section.Title, widgets.Style{Fit: widgets.Ellipsis})
		topic := v.stage.NewTarget(widgets.Look{}, widgets.Sized(0, topicHeight, widgets.Inset(0, 10, title)))
		at := len(v.found)
		topic.OnPress = func() {
			v.choose(at)
			v.stage.Focus(v.search)
		}
		v.found, v.topics, lines = append(v.found, i), append(v.topics, topic), append(lines, topic)
	}
	widgets.Replace(v.list, lines...)
	if v.search.Text != "" { // a topic that is named for it comes before one that mentions it
		start = slices.IndexFunc(v.sections, func(section reference.Section) bool { return sheets.Matches(v.search.Text, section.Title) })
	}
	v.choose(slices.Index(v.found, start))
}

func (v *view) choose(index int) {
	blocks := []fyne.CanvasObject{widgets.NewText("Nothing in the rules matches. Try fewer words.", widgets.Aside)}
	v.current = max(0, min(index, len(v.found)-1))
	if len(v.found) > 0 {
		blocks = v.render(v.sections[v.found[v.current]])
		top := float32(slices.Index(v.list.Objects, fyne.CanvasObject(v.topics[v.current]))) * topicHeight
		v.listScroll.Reveal(top-topicHeight, 3*topicHeight)
	}
	for i, topic := range v.topics {
		topic.SetLook(widgets.LineLook(i == v.current))
	}
	widgets.Replace(v.page, blocks...)
	v.stage.Relayout()
	v.pageScroll.Reveal(0, 0)
}

func (v *view) render(section reference.Section) []fyne.CanvasObject {
	titleStyle := widgets.Style{Size: theme.Title, Bold: true, Color: theme.AccentOf(section.Game), Fit: widgets.Wrap}
	blocks := []fyne.CanvasObject{widgets.NewText(section.Title, titleStyle)}
	for _, block := range section.Blocks {
		if len(block.Chart.Rows) > 0 {
			blocks = append(blocks, widgets.NewChart(block.Chart, v.search.Text))
			continue
		}
		var object fyne.CanvasObject = widgets.NewText(block.Text, widgets.Paragraph)
		look := widgets.Look{Radius: 6}
		if block.Ruling {
			label := widgets.NewText("Ruling", widgets.Style{Size: 12, Bold: true, Color: theme.AccentOf(section.Game)})
			look.Fill = theme.Paper
			object = widgets.Row(8, []float32{0, 1}, label, object)
		}
		if strings.TrimSpace(v.search.Text) != "" && sheets.Matches(v.search.Text, block.Words()) {
			look.Fill = theme.Caution
		}
		if look.Fill != "" {
			object = widgets.On(look, widgets.Inset(5, 8, object))
		}
		blocks = append(blocks, object)
	}
	return blocks
}

// onKey lets the search box move among the topics.
func (v *view) onKey(key fyne.KeyName) (handled bool) {
	switch key {
	case fyne.KeyDown:
		v.choose(v.current + 1)
	case fyne.KeyUp:
		v.choose(v.current - 1)
	default:
		return false
	}
	return true
}
