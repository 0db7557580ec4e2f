package recon

import (
	"slices"

	"muster/rules/recon"
	"muster/sheets"
)

type skill struct {
	sheets.Record
	name           string
	target, grades number
}

func (k *skill) Title() string { return k.name }

func (k *skill) Fields() []sheets.Field {
	return []sheets.Field{
		sheets.Text("name", "Skill").At(&k.name),
		targetSpec.At(&k.target),
		sheets.Whole("grades", "Grades").AtLeast(0).At(&k.grades),
	}
}

var targetSpec = sheets.Whole("target", "Target").In("%")

type weapon struct {
	sheets.Weapon
	damage string
	target number
}

func (w *weapon) Fields() []sheets.Field {
	own := []sheets.Field{
		sheets.Text("name", "Weapon").At(&w.Name),
		targetSpec.At(&w.target),
		sheets.Dice("damage", "Damage").At(&w.damage),
	}
	return slices.Concat(own, w.AmmoFields(sheets.MagazineSpec))
}

type ration struct {
	sheets.Record
	kind          recon.RationKind
	main, dessert string
}

func (r *ration) Title() string { return r.main }

func (r *ration) Fields() []sheets.Field {
	return []sheets.Field{
		rationKindSpec.At((*string)(&r.kind)),
		sheets.Text("main", "Main").At(&r.main),
		sheets.Text("dessert", "Dessert").At(&r.dessert),
	}
}

// A shift is a lasting change to Morale.
type shift struct {
	sheets.Record
	name   string
	amount int
}

func (m *shift) Title() string { return m.name }

func (m *shift) Fields() []sheets.Field {
	return []sheets.Field{
		sheets.Text("name", "Event").At(&m.name),
		sheets.Whole("amount", "Amount").At(&m.amount),
	}
}
