package board

import (
	"slices"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/widgets"
)

var countArg = sheets.Whole("count", "How many").AtLeast(1).Or("1")

func (b *Board) pickSheet(anchor widgets.Anchor, docs []*sheets.Document, then func(*sheets.Document)) {
	offers := make([]widgets.Offer, len(docs))
	for i, doc := range docs {
		offers[i] = widgets.Offer{Label: doc.Title(), Detail: doc.Summary(), Do: func() { then(doc) }}
	}
	b.stage.Menu(anchor, offers...)
}

func (b *Board) addToParty(anchor widgets.Anchor) {
	free := slices.DeleteFunc(b.host.Library(), func(doc *sheets.Document) bool {
		return session.Seats(b.table.Doc(), doc.ID()) && !b.table.Rules().Wargame
	})
	if len(free) == 0 {
		const advice = "Make one with New, or drop a player's file on the window."
		b.stage.Complain("The library has no other " + b.table.Rules().Name + " character. " + advice)
		return
	}
	b.pickSheet(anchor, free, func(doc *sheets.Document) {
		call := sheets.Call{Action: session.ActionAdd, Args: sheets.Given{"file": doc.ID()}}
		b.host.Play(Move{Title: "Add", Call: call, Done: func() {
			if len(free) > 1 { // a party is several, so go on offering
				b.stage.Soon(func() { b.addToParty(anchor) })
			}
		}})
	})
}

func (b *Board) addFoes(anchor widgets.Anchor) {
	add := func(name, help string, args sheets.Given, numbers ...sheets.Spec) {
		b.host.Play(Move{
			Title:         "Add foes",
			Help:          help,
			Anchor:        anchor,
			ComputerRolls: true,
			Call:          sheets.Call{Action: session.ActionAdd, Args: args.With(sheets.Given{"side": string(sheets.Foes)})},
			Ask:           append([]sheets.Spec{sheets.Text("name", "Called").Or(name), countArg}, numbers...),
		})
	}
	copies := widgets.Offer{Label: "Copies of a sheet…", Do: func() {
		b.pickSheet(anchor, b.host.Library(), func(doc *sheets.Document) {
			add(doc.Title(), "The copies live in this session, and the sheet stays as it is.", sheets.Given{"file": doc.ID()})
		})
	}}
	if len(b.host.Library()) == 0 {
		copies.Do = func() { b.stage.Complain("The library has no " + b.table.Rules().Name + " sheet to copy.") }
	}
	b.stage.Menu(anchor,
		widgets.Offer{Label: "From a few numbers…", Do: func() {
			add("Foe", "The rest can be filled in on each one's sheet.", nil, b.table.Rules().Board.Foe.Args...)
		}},
		copies,
		widgets.Offer{Label: "At random…", Do: func() {
			add("Foe", "Each is rolled as a whole character.", sheets.Given{"random": "true"})
		}},
	)
}
