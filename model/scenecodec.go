package model

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// SceneExtension ends the name of a scene's file.
const SceneExtension = ".tscene"

const sceneFormat = 2

// IsSceneFile reports whether a name ends in the scene extension, in any letter case.
func IsSceneFile(path string) bool { return Scenes.claims(path) }

// storedScene has a key of its own for its format, so that no program takes it for a character.
type storedScene struct {
	Format     int             `json:"scene-format"`
	System     string          `json:"system"`
	Edition    int             `json:"edition,omitzero"`
	Title      string          `json:"title"`
	Activity   scene.Activity  `json:"kind,omitempty"`
	Notes      string          `json:"notes,omitempty"`
	Secrets    string          `json:"secret-notes,omitempty"`
	Treasure   string          `json:"treasure,omitempty"`
	Sides      []string        `json:"sides"`
	EachRound  bool            `json:"each-round,omitzero"`
	Grouped    bool            `json:"grouped,omitzero"`
	Distance   int             `json:"distance,omitzero"`
	Morale     []int           `json:"morale,omitempty"` // the sides that have it, from 1
	Cast       []storedMember  `json:"cast,omitempty"`
	Counters   []scene.Counter `json:"counters,omitempty"`
	FightID    string          `json:"fight-id,omitempty"`
	Log        []scene.Event   `json:"log,omitempty"`
	HouseRules []string        `json:"house-rules,omitempty"`
	Game       []string        `json:"game,omitempty"`
	Extra      character.Extra `json:",embed"`
}

type storedMember struct {
	ID        int             `json:"id"`
	Side      int             `json:"side"` // from 1
	Main      bool            `json:"main,omitzero"`
	File      string          `json:"file,omitempty"`
	Generated *cast.Kind      `json:"generated,omitzero"`
	Edited    bool            `json:"edited,omitzero"`
	IsHidden  bool            `json:"hidden,omitzero"`
	Alias     string          `json:"shown-as,omitempty"`
	Position  fight.Position  `json:"position,omitzero"`
	Tactics   []fight.Tactic  `json:"tactics,omitempty"`
	Character jsontext.Value  `json:"character"` // without its rules, which are the scene's
	Extra     character.Extra `json:",embed"`
}

// rulesCarriedBy gives the scene's whole game, unless that is vast. Its catalogues then stay with the campaign.
func rulesCarriedBy(s *scene.Scene) rules.Carried {
	const mostBytes = 5_000_000
	whole := rules.Carried{Game: s.Rules.Game, HouseRules: s.Rules.HouseRules}
	isVast := func(lines []string) bool { return len(lines) > mostInAList || len(strings.Join(lines, "")) > mostBytes }
	if isVast(whole.Game) || isVast(whole.HouseRules) {
		return s.Rules.Needs(s.Builds()...)
	}
	return whole
}

func encodeScene(s *scene.Scene) ([]byte, error) {
	rs := s.Rules
	carried := rulesCarriedBy(s)
	stored := storedScene{
		Format:     sceneFormat,
		System:     rs.ID,
		Edition:    rs.Edition,
		Title:      s.Title,
		Activity:   s.Activity,
		Counters:   s.Counters,
		Notes:      s.Notes,
		Secrets:    s.Secrets,
		Treasure:   s.Treasure,
		Sides:      s.Sides,
		EachRound:  s.EachRound,
		Grouped:    s.Grouped,
		Distance:   s.Distance,
		FightID:    s.FightID,
		HouseRules: carried.HouseRules,
		Game:       carried.Game,
		Extra:      s.Extra,
	}
	for side := range s.Sides {
		if s.HasMorale(side) {
			stored.Morale = append(stored.Morale, side+1)
		}
	}
	for _, m := range s.Members {
		bare := *m.Sheet.Build
		bare.HouseRules = nil
		bare.Game = nil
		character, err := Encode(&bare)
		if err != nil {
			return nil, err
		}
		member := storedMember{int(m.ID), m.Side + 1, m.Main, m.File, m.Kind, m.Tuned, m.IsHidden, m.Alias,
			m.Position, m.Tactics, character, m.Extra}
		stored.Cast = append(stored.Cast, member)
	}
	for _, event := range s.Log {
		stored.Log = append(stored.Log, *event)
	}
	data, err := json.Marshal(stored, encoding)
	if err != nil {
		return nil, fmt.Errorf("the scene cannot be stored: %w", err)
	}
	return append(data, '\n'), nil
}

func decodeScene(data []byte) (stored storedScene, text []byte, err error) {
	text, err = jsonText(data)
	if err != nil {
		return stored, nil, err
	}
	var head struct {
		Format int `json:"scene-format"`
	}
	if json.Unmarshal(text, &head, decoding) == nil && head.Format > sceneFormat { // its keys may have other shapes
		const pattern = "made by a newer version of Traitsmith (scene format %d; this version reads up to %d)"
		return stored, nil, fmt.Errorf(pattern, head.Format, sceneFormat)
	}
	if head.Format == 1 {
		text = withOwnKeysKept(text, keysOfSceneFormat2)
	}
	switch err := json.Unmarshal(text, &stored, decoding); {
	case err != nil:
		return stored, nil, explain(text, err)
	case stored.Format < 1:
		const cause = `the key "scene-format" is missing, so this may not be a scene; if it is, add "scene-format": 2`
		return stored, nil, errors.New(cause)
	case strings.TrimSpace(stored.System) == "":
		return stored, nil, errors.New(`the key "system" is missing; it names the game`)
	case len(stored.Sides) < 1 || len(stored.Sides) > scene.MostSides:
		const pattern = `"sides" has %d names, and must have 1 to %d`
		return stored, nil, fmt.Errorf(pattern, len(stored.Sides), scene.MostSides)
	case len(stored.Cast) > scene.MostMembers:
		const pattern = `"cast" has %d entries, beyond the limit of %d`
		return stored, nil, fmt.Errorf(pattern, len(stored.Cast), scene.MostMembers)
	}
	stored.Activity = scene.Activity(words.ID(string(stored.Activity)))
	if stored.Activity == "fight" {
		stored.Activity = scene.Fight
	}
	return stored, text, cmp.Or(stored.checkGround(), stored.checkCounters())
}

func (stored storedScene) checkCounters() error {
	if len(stored.Counters) > scene.MostCounters {
		return fmt.Errorf(`"counters" has %d entries, beyond the limit of %d`, len(stored.Counters), scene.MostCounters)
	}
	for i, c := range stored.Counters {
		hasSameID := func(other scene.Counter) bool { return other.ID == c.ID }
		switch {
		case c.ID < 1 || slices.ContainsFunc(stored.Counters[:i], hasSameID):
			return fmt.Errorf(`entry %d of "counters": "id" must be 1 or more, and different for each counter`, i+1)
		case c.Segments < 0 || c.Segments > scene.MostSegments:
			return fmt.Errorf(`entry %d of "counters": "segments" must be from 1 to %d`, i+1, scene.MostSegments)
		}
	}
	return nil
}

func (stored storedScene) checkGround() error {
	isNoSide := func(side int) bool { return side < 1 || side > len(stored.Sides) }
	switch {
	case stored.Activity.Title() == "":
		return fmt.Errorf(`"kind" is %.30q, and must be "fight", "talk", "chase" or "search"`, stored.Activity)
	case stored.Distance < 0 || stored.Distance > scene.MostDistance:
		return fmt.Errorf(`"distance" is %d, and must be from 0 to %d rounds`, stored.Distance, scene.MostDistance)
	case slices.ContainsFunc(stored.Morale, isNoSide):
		return fmt.Errorf(`"morale" must list sides by their numbers, from 1 to %d`, len(stored.Sides))
	}
	return nil
}

func parseScene(registry *rules.Registry, data []byte) (*scene.Scene, error) {
	stored, text, err := decodeScene(data)
	if err != nil {
		return nil, err
	}
	blank, err := registry.Evaluate(&character.Build{System: strings.ToLower(strings.TrimSpace(stored.System)),
		Edition: stored.Edition, HouseRules: stored.HouseRules, Game: stored.Game})
	if err != nil {
		return nil, err
	}
	empty := scene.New(blank.Rules)
	var members []scene.Member
	for i, m := range stored.Cast {
		sheet, err := m.sheet(empty, text)
		switch {
		case err != nil:
		case m.Side < 1 || m.Side > len(stored.Sides):
			err = fmt.Errorf(`"side" is %d, and must be from 1 to %d`, m.Side, len(stored.Sides))
		case m.Position.Arrives < 0 || m.Position.Arrives > scene.LatestRound:
			err = fmt.Errorf(`"arrives" is %d, and must be a round from 1 to %d`, m.Position.Arrives, scene.LatestRound)
		case m.ID < 1 || slices.ContainsFunc(stored.Cast[:i], m.hasSameID):
			err = errors.New(`"id" must be 1 or more, and different for each character`)
		}
		if err != nil {
			return nil, fmt.Errorf(`entry %d of "cast": %w`, i+1, err)
		}
		members = append(members, scene.Member{
			ID:    scene.ID(m.ID),
			Side:  m.Side - 1,
			Sheet: sheet,
			Main:  m.Main,
			File:  m.File,
			Kind:  m.Generated,
			Tuned: m.Edited,
			Extra: m.Extra,

			IsHidden: m.IsHidden,
			Alias:    m.Alias,
			Position: m.Position,
			Tactics:  m.Tactics,
		})
	}
	if stored.Format == 1 {
		linkConditions(stored.Log, empty.Rules)
	}
	for _, side := range stored.Morale {
		empty = empty.Try(func(s *scene.Scene) { s.Sides = stored.Sides }).WithMorale(side-1, true)
	}
	return empty.Try(func(s *scene.Scene) {
		s.Title = stored.Title
		s.Activity = stored.Activity
		s.Counters = stored.Counters
		s.Notes = stored.Notes
		s.Secrets = stored.Secrets
		s.Treasure = stored.Treasure
		s.Sides = stored.Sides
		s.EachRound = stored.EachRound
		s.Grouped = stored.Grouped
		s.Distance = stored.Distance
		s.Extra = stored.Extra
		s.Members = members
		s.FightID = stored.FightID
		for i := range stored.Log {
			s.Log = append(s.Log, &stored.Log[i])
		}
	}), nil
}

func (m storedMember) hasSameID(other storedMember) bool { return other.ID == m.ID }

func (m storedMember) sheet(in *scene.Scene, text []byte) (*rules.Sheet, error) {
	if m.Character == nil {
		return nil, errors.New(`"character" is missing`)
	}
	b, err := Decode(m.Character)
	if err != nil { // again, so that its line is that of the whole file
		above := bytes.Repeat([]byte("\n"), lineAt(text, max(bytes.Index(text, m.Character), 0))-1)
		_, err = Decode(append(above, m.Character...))
		return nil, err
	}
	if id := in.Rules.ID; b.System != id || cmp.Or(b.Edition, 1) != in.Rules.Edition {
		const pattern = "%s uses %s, edition %d, but the scene uses %s, edition %d"
		return nil, fmt.Errorf(pattern, b.Title(), b.System, cmp.Or(b.Edition, 1), id, in.Rules.Edition)
	}
	return in.Rules.Evaluate(b), nil
}
