package sheets

import "slices"

// A kind says once what every document of it has, besides what its own struct declares.
type kind struct {
	// fields and lists put the common ones with the struct's own.
	fields  func(d *Document, own []Field) []Field
	lists   func(b *Base, own []List) []List
	actions []commonAction
	// isCharacter is false for what has no numbers of its own to roll, or to compare one by one.
	isCharacter bool
	// fieldsVary is set if which fields it has depends on the values of others.
	fieldsVary bool
}

var characterKind, builtKind, gatheringKind kind

func init() { // the actions refer back to the kinds
	characterKind = kind{fields: characterFields, lists: characterLists, actions: commonActions(), isCharacter: true}
	builtKind = kind{fields: builtFields, lists: builtLists, actions: append(commonActions(), buildingActions()...), isCharacter: true}
	gatheringKind = kind{fields: gatheringFields, lists: func(_ *Base, own []List) []List { return own }, fieldsVary: true}
}

func (g *Game) kind() *kind {
	switch {
	case g.Gathers:
		return &gatheringKind
	case g.Building != nil:
		return &builtKind
	}
	return &characterKind
}

var (
	nameSpec    = Text(KeyName, "Name")
	playerSpec  = Text("player", "Player")
	notesSpec   = LongText("notes", "Notes")
	gmNotesSpec = LongText(KeyGMNotes, "GM's notes").Explained("Left out of printed sheets.")
)

func characterFields(d *Document, own []Field) []Field {
	b := d.base()
	override := Choice(KeyStatusOverride, "Status set by hand", d.game.Statuses...)
	return slices.Concat(
		[]Field{nameSpec.At(&b.Name), playerSpec.At(&b.Player)},
		own,
		[]Field{override.At(&b.StatusOverride), notesSpec.At(&b.Notes), gmNotesSpec.At(&b.GMNotes)},
	)
}

func characterLists(b *Base, own []List) []List {
	return append(own,
		ListOf(effectsKey, "Effects", "effect", (*[]Effect)(&b.Effects), Effect{}),
		ListOf(KeyRolls, "Saved rolls", "roll", &b.rolls, savedRoll{}).Sparse(),
	)
}

func builtFields(d *Document, own []Field) []Field {
	return characterFields(d, append(own, d.base().storyFields()...))
}

func builtLists(b *Base, own []List) []List {
	const common = 4
	return append(characterLists(b, slices.Grow(own, common)),
		ListOf(KeyCounters, "Counters", "counter", &b.counters, blankCounter).Sparse(),
		ListOf(KeyJournal, "Journal", "entry", &b.journal, journalEntry{}).Sparse(),
	)
}

func gatheringFields(d *Document, own []Field) []Field {
	b := d.base()
	return slices.Concat([]Field{nameSpec.At(&b.Name)}, own, []Field{notesSpec.At(&b.Notes), gmNotesSpec.At(&b.GMNotes)})
}
