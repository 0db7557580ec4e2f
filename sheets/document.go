package sheets

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
)

const (
	sheetIDLength = 16
	rowIDLength   = 8
)

// A Document is a sheet at one moment. It never changes: an edit or an action
// returns a new one, so documents can be kept for undo and shared between
// goroutines.
type Document struct {
	game      *Game
	character Character
	units     Units // that its values are shown in
	isDraft   bool
	faced     *Document // whom its actions are toward, if anyone

	cache atomic.Pointer[workedOut]
	bulk  atomic.Int64 // the most bytes that its file could be, or 0 until that is known
}

// workedOut is what follows from a document, for as long as its game's house content stays the same.
type workedOut struct {
	house *HouseContent

	valuesOnce sync.Once
	values     *Values

	listsOnce sync.Once
	lists     []List

	actionsOnce sync.Once
	actions     []Action
}

func (d *Document) workedOut() *workedOut {
	house, cached := d.game.House.Content(), d.cache.Load()
	if cached == nil || cached.house != house {
		cached = &workedOut{house: house}
		d.cache.Store(cached)
	}
	return cached
}

// Game is the game that the sheet is for.
func (d *Document) Game() *Game { return d.game }

// ID identifies the sheet, whatever its name or file.
func (d *Document) ID() string { return d.base().ID }

// Name is the name as typed, which may be empty.
func (d *Document) Name() string { return d.base().Name }

// Title is the name, or a stand-in for an empty one.
func (d *Document) Title() string { return d.base().Who("Unnamed " + d.game.Noun) }

// Summary is a few words about the character.
func (d *Document) Summary() string { return d.character.Summary() }

// Portrait returns the picture's bytes, which must not be changed, or nil.
func (d *Document) Portrait() []byte { return d.base().portrait }

// WithPortrait returns the sheet with another picture, or with none.
func (d *Document) WithPortrait(picture []byte) *Document {
	draft := d.draft()
	draft.base().portrait = picture
	return draft.sealed()
}

// Duplicate returns a copy with a new id and the given name.
func (d *Document) Duplicate(name string) *Document {
	draft := d.draft()
	draft.base().ID, draft.base().Name = newID(sheetIDLength), name
	draft.base().lineage, draft.base().playerCopy = nil, false
	return draft.sealed()
}

// Warnings lists the building rules that the sheet bends. It is never nil.
func (d *Document) Warnings() []string {
	warnings := keysOf(d.character.Warnings(), d.units.gloss)
	for _, effect := range d.base().Effects {
		if _, found := d.effectTarget(effect); !found {
			warnings = append(warnings, fmt.Sprintf("The effect %s changes no number on this sheet.", quote(effect.Name)))
		}
	}
	return warnings
}

// Lists returns the sheet's lists.
func (d *Document) Lists() []List {
	if d.game.Gathers {
		return d.character.Lists()
	}
	return append(d.character.Lists(),
		ListOf(effectsKey, "Effects", "effect", (*[]Effect)(&d.base().Effects), Effect{}),
		ListOf(KeyRolls, "Saved rolls", "roll", &d.base().rolls, savedRoll{}).Sparse(),
	)
}

// List returns the list with the given key.
func (d *Document) List(key string) (List, error) {
	return find(d.keptLists(), listKey, key, d.game.Name+" has no list")
}

// keptLists is Lists for a caller that will not change them.
func (d *Document) keptLists() []List {
	if d.isDraft {
		return d.Lists()
	}
	cached := d.workedOut()
	cached.listsOnce.Do(func() { cached.lists = d.Lists() })
	return cached.lists
}

func (d *Document) base() *Base { return d.character.base() }

func (d *Document) fields() []Field {
	b := d.base()
	first := []Field{Text(KeyName, "Name").At(&b.Name), Text("player", "Player").At(&b.Player)}
	last := []Field{
		Choice(KeyStatusOverride, "Status set by hand", d.game.Statuses...).At(&b.StatusOverride),
		LongText("notes", "Notes").At(&b.Notes),
		LongText(KeyGMNotes, "GM's notes").Explained("Left out of printed sheets.").At(&b.GMNotes),
	}
	if d.game.Gathers {
		first, last = first[:1], last[1:]
	}
	return slices.Concat(first, d.character.Fields(), last)
}

// draft returns a copy that may be changed until it is handed out.
func (d *Document) draft() *Document {
	draft := &Document{game: d.game, character: d.character.Copy(), isDraft: true}
	for _, list := range draft.Lists() {
		list.rows.detach()
	}
	return draft
}

// change is the way that fields change. It works on a copy, so a refusal
// changes nothing, and it lets through nothing that could not be read back.
func (d *Document) change(apply func(draft *Document) error) (*Document, error) {
	draft := d.draft()
	if err := apply(draft); err != nil {
		return nil, err
	}
	for _, list := range draft.Lists() {
		for i := range list.Len() {
			if record := list.rows.at(i).record(); record.ID == "" {
				record.ID = newID(rowIDLength)
			}
		}
	}
	draft.dropEffectsOnLostRows(d)
	after := draft.sealed()
	if err := after.checkLimits(); err != nil {
		return nil, err
	}
	return after, nil
}

// sealed is a finished draft, without any values that were cached on the way.
func (d *Document) sealed() *Document { return &Document{game: d.game, character: d.character} }

// HasSuggestions reports whether any value is only a suggestion.
func (d *Document) HasSuggestions() bool {
	suggests := func(cell Cell) bool { return cell.Suggested }
	for _, list := range d.Values().lists {
		for i := range list.Len() {
			if len(list.rows.at(i).record().suggested) > 0 && slices.ContainsFunc(list.row(i), suggests) {
				return true
			}
		}
	}
	return slices.ContainsFunc(d.Values().own, suggests)
}
