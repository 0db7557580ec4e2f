package session

import (
	"encoding/json"
	"fmt"

	"muster/sheets"
)

// This file is the players' view as a command prints it.

// Shows lists what is on the member's card, besides the name and the status: "Strength 52/80", "Prone".
func (m PartyMember) Shows() []string {
	shown := []string{}
	if m.Sheet == nil {
		return shown
	}
	board, values := m.Sheet.Game().Board, m.Sheet.Values()
	for _, gauge := range board.Gauges {
		if gauge.Shown(values) {
			shown = append(shown, gauge.Title(values)+" "+gauge.Reads(values))
		}
	}
	if board.Diagram != nil {
		for _, zone := range board.Diagram.Zones {
			if now := values.Get(zone.Now); now.Display() != "" {
				shown = append(shown, now.Label+" "+now.Display())
			}
		}
	}
	if board.Counters != nil {
		shown = append(shown, board.Counters.Label+" "+values.Now(board.Counters.Key).Display())
	}
	shown = append(shown, board.FactsOf(values)...)
	for _, counter := range m.Sheet.Counters() {
		shown = append(shown, fmt.Sprintf("%s %d/%d", counter.Label, counter.Now, counter.Max))
	}
	for _, condition := range m.Sheet.Conditions() {
		shown = append(shown, condition.Brief())
	}
	shown = append(shown, board.ConditionsOf(values)...)
	if m.Sheet.IsStatusByHand() {
		shown = append(shown, "Status set by hand")
	}
	for _, effect := range m.Sheet.Effects() {
		shown = append(shown, effect.Brief())
	}
	return shown
}

// MarshalJSON writes what the member's card shows, and no more of the sheet.
func (m PartyMember) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Name    string   `json:"name"`
		Status  string   `json:"status"`
		HasTurn bool     `json:"has_turn"`
		Shows   []string `json:"shows"`
	}{m.Name, m.Status.Label, m.HasTurn, m.Shows()})
}

// MarshalJSON writes what a row of the players' turn order shows.
func (s Standing) MarshalJSON() ([]byte, error) {
	var initiative *int
	if s.Initiative.Known {
		initiative = &s.Initiative.N
	}
	return json.Marshal(struct {
		Name       string      `json:"name"`
		Side       sheets.Side `json:"side"`
		Initiative *int        `json:"initiative,omitempty"`
		Status     string      `json:"status"`
		HasTurn    bool        `json:"has_turn"`
		Idle       bool        `json:"idle"`
	}{s.Name, s.Side, initiative, s.Status.Label, s.HasTurn, s.Idle})
}

// MarshalJSON writes any picture in base64.
func (h *Handout) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Name    string `json:"name"`
		Text    string `json:"text,omitempty"`
		Picture string `json:"picture,omitempty"`
	}{h.name, h.text, h.picture})
}
