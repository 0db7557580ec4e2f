package board

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/ui/widgets"
)

const encountersSection = "Encounters"

// prepareSections are the parts of the Prepare tab, in the order of their titles.
func prepareSections() []*section {
	return []*section{
		{title: encountersSection, build: func(b *Board) sectionView { return newEncounterList(b).view() }},
		{title: handoutsSection, build: func(b *Board) sectionView { return newHandoutList(b).view() }},
		{title: nightsSection, build: func(b *Board) sectionView { return newNightList(b).view() }},
	}
}

// A section is one part of the Prepare tab. It is built when it is first shown, and updated only while it shows.
type section struct {
	title string
	build func(*Board) sectionView

	whole  fyne.CanvasObject // nil until it is built
	update func()
}

// A sectionView is what a section shows. Its content scrolls, under the bar if it has one.
type sectionView struct {
	bar, content fyne.CanvasObject
	update       func()
}

// The prepareTab is where the GM gets ready for a game night.
type prepareTab struct {
	*Board
	content  fyne.CanvasObject
	strip    *widgets.Tabs
	body     *fyne.Container
	sections []*section
	shown    *section
}

func newPrepareTab(b *Board) *prepareTab {
	p := &prepareTab{Board: b, sections: prepareSections(), body: widgets.Stack()}
	titles := make([]string, len(p.sections))
	for i, s := range p.sections {
		titles[i] = s.title
	}
	p.strip = b.stage.NewTabs(titles, p.choose)
	p.content = widgets.Between(widgets.Inset(0, 10, p.strip.Content), p.body, nil)
	p.choose(0)
	return p
}

// showSection opens the Prepare tab at one of its sections.
func (b *Board) showSection(title string) {
	b.tabs.showPrepare()
	p := b.tabs.prepare
	p.choose(slices.IndexFunc(p.sections, func(s *section) bool { return s.title == title }))
}

func (p *prepareTab) choose(index int) {
	chosen := p.sections[index]
	if chosen == p.shown {
		return
	}
	if chosen.whole == nil {
		view := chosen.build(p.Board)
		chosen.whole = widgets.Between(view.bar, p.stage.NewPage(widgets.Inset(4, 10, view.content)), nil)
		chosen.update = view.update
		widgets.Replace(p.body, append(p.body.Objects, chosen.whole)...)
	}
	if p.shown != nil {
		if p.stage.HasFocus(p.shown.whole) {
			p.stage.Focus(p.tabs.prepareTitle.Target)
		}
		widgets.SetVisible(p.shown.whole, false)
	}
	p.shown = chosen
	p.strip.Select(index)
	chosen.update()
	widgets.SetVisible(chosen.whole, true)
	p.forecasts.lookSoon()
	p.stage.Relayout()
}

func (p *prepareTab) isOnLast() bool { return p.shown == p.sections[len(p.sections)-1] }

func (p *prepareTab) update() { p.shown.update() }

// prepareOffers go to the other tab or to a section, and bring people to the table.
func (b *Board) prepareOffers() []widgets.Offer {
	offers := []widgets.Offer{{Label: "Show the table", Detail: "session", Do: b.tabs.showTable}}
	for _, s := range prepareSections() {
		offers = append(offers, widgets.Offer{Label: "Prepare: " + s.title, Detail: "session", Do: func() { b.showSection(s.title) }})
	}
	return slices.Concat(offers, b.joiningOffers(), b.encounterOffers(), b.forecasts.offers())
}
