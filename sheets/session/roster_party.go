package session

import (
	"muster/sheets"
)

// asksForRandomParty wants the side spelled out, so that forgetting side=foes does not fill the library.
func (t *step) asksForRandomParty(p *sheets.Play) bool {
	spelledOut := t.request.Args[sideArg.Key] != ""
	return spelledOut && randomArg.Of(p) && !fileArg.IsGiven(p) && !nameArg.IsGiven(p)
}

// rollParty seats characters that are made at random, and puts them in the library.
func (t *step) rollParty(p *sheets.Play) error {
	first := len(t.members)
	for range countArg.Of(p) {
		doc, err := t.makeFoe(foeSource{random: true, numbers: t.forwarded}, t.request)
		if err != nil {
			return err
		}
		t.imported = append(t.imported, doc)
		if err := t.seatSheet(seat{side: string(sheets.Party), sheetID: doc.ID()}, doc); err != nil {
			return err
		}
	}
	t.say("New to the party, and to the library: %s.", commaList(names(t.members[first:])))
	return nil
}
