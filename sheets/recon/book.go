package recon

import (
	"muster/rules/recon"
	"muster/sheets"
)

// A book is the tables as one group has them, with the options that fields and actions offer from them.
type book struct {
	*recon.Tables
	alignments, ranks, phobias, menu []sheets.Option
	standardMenu                     []string

	moraleArgs          map[recon.Alignment][]sheets.Spec // each event shows what it does to a soldier of that alignment
	issueArgs, chowArgs []sheets.Spec
}

func newBook(standard *recon.Tables, own *sheets.HouseContent) *book {
	tables := withHouse(*standard, own)
	pickMain, pickDessert := pickArg(keyPickMain, tables.LRPMain), pickArg(keyPickDessert, tables.LRPDessert)
	b := &book{
		Tables:     tables,
		alignments: sheets.Choices(recon.Alignments()...),
		phobias:    sheets.Options(tables.Phobia.Items()...),
		moraleArgs: map[recon.Alignment][]sheets.Spec{},
		issueArgs:  []sheets.Spec{kindArg.Spec, pickMain, pickDessert},
		chowArgs:   []sheets.Spec{kindArg.Spec, coldArg.Spec, pickMain, pickDessert},
	}
	for _, alignment := range append(recon.Alignments(), noAlignment) {
		b.moraleArgs[alignment] = moraleArgs(tables.Morale, alignment)
	}
	for _, rank := range tables.Ranks {
		b.ranks = append(b.ranks, sheets.Option{Key: rank.Name, Label: rank.Name})
	}
	for _, table := range tables.Meals() {
		for _, item := range table.Items() {
			b.menu = append(b.menu, sheets.Option{Key: item, Label: item, Detail: table.Label})
		}
	}
	for _, table := range standard.Meals() {
		b.standardMenu = append(b.standardMenu, table.Items()...)
	}
	return b
}

const noAlignment recon.Alignment = ""

var (
	statuses = []sheets.Option{
		{Key: string(recon.Fit), Label: "Fit", Tone: sheets.Good},
		{Key: string(recon.Wounded), Label: "Wounded", Tone: sheets.Caution},
		{Key: string(recon.Shock), Label: "In shock", Tone: sheets.Bad},
		{Key: string(recon.Stable), Label: "Stable", Tone: sheets.Caution},
		{Key: string(recon.Unconscious), Label: "Unconscious", Tone: sheets.Bad},
		{Key: string(recon.Dead), Label: "Dead", Tone: sheets.Bad},
	}
	specialties  = sheets.Options("Point", "RTO", "Medic", "Pigman", "Grenadier", "Sniper", "Demolitions", "Intelligence", "Heavy Weapons")
	shockOptions = []sheets.Option{
		{Key: string(recon.BelowPT), Label: "Strength is below PT"},
		{Key: string(recon.DamageOverPT), Label: "Total damage is over PT"},
	}
	moraleOptions = []sheets.Option{
		{Key: moraleStandard, Label: "Rolled on d100"},
		{Key: moraleByRank, Label: "By rank (Growen)"},
	}
	rationKindSpec = sheets.Choice("kind", "Kind",
		sheets.Option{Key: string(recon.MCI), Label: "MCI", Detail: "cans, 2.6 lb"},
		sheets.Option{Key: string(recon.LRP), Label: "LRP", Detail: "dried, 11 oz"},
		sheets.Option{Key: string(recon.Rice), Label: "Rice", Detail: "VC or NVA, 2.7 lb"},
	).Or(string(recon.MCI))
)
