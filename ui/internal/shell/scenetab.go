package shell

import (
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/paper"
	"traitsmith/ui/internal/stage"
)

// sceneTab is an open scene.
type sceneTab struct {
	*model.SceneDocument
	plainSaving
	shell                   *Shell
	stage                   *stage.Stage // once it has been shown
	content, side           kit.Object
	fileBanner, rulesBanner banner
	castBanner              banner
	keepsOwn                *rules.RuleSet // the campaign's rules that the GM has declined for it
}

// NewScene asks for a game, and starts a scene in it.
func (s *Shell) NewScene() {
	s.pickSystem("A new scene for which game?", func(rs *rules.RuleSet) {
		s.underHouseRules(rs, func(rs *rules.RuleSet) { s.addScene(scene.New(rs)) })
	})
}

func (s *Shell) addScene(made *scene.Scene) {
	document := model.NewSceneDocument(made)
	s.files.AddScene(document)
	s.enter(s.attachScene(document))
}

func (s *Shell) attachScene(document *model.SceneDocument) *sceneTab {
	t := &sceneTab{SceneDocument: document, shell: s}
	s.tabs = append(s.tabs, t)
	document.OnChange(s.tabChanged)
	return t
}

func (s *Shell) loadScene(path string) (*sceneTab, error) {
	document, err := s.files.OpenScene(path)
	if err != nil {
		return nil, err
	}
	open := tabsOf[*sceneTab](s)
	if at := slices.IndexFunc(open, func(t *sceneTab) bool { return t.SceneDocument == document }); at >= 0 {
		return open[at], nil
	}
	return s.attachScene(document), nil
}

func (t *sceneTab) name() string         { return t.Scene().Name() }
func (t *sceneTab) about() string        { return t.game().Name + " · Scene" }
func (t *sceneTab) game() *rules.RuleSet { return t.Scene().Rules }
func (t *sceneTab) system() string       { return t.game().ID }
func (t *sceneTab) previewing() bool     { return false }
func (t *sceneTab) pages() *kit.Tabs     { return t.stage.Pages }
func (t *sceneTab) spine() string        { return "Numbers" }

func (t *sceneTab) followCampaign() {
	t.stage.FollowCampaign()
	t.showBanners()
}

func (t *sceneTab) shown() {
	t.followCampaign()
	t.stage.TakeKeyboard()
}

// save needs no question in a campaign, if the scene has a title to name its file by.
func (t *sceneTab) save() error {
	if t.Path() == "" && (t.shell.campaign == nil || t.Trouble() != nil || strings.TrimSpace(t.Scene().Title) == "") {
		return errNoFile
	}
	return t.shell.files.SaveScene(t.SceneDocument)
}

func (t *sceneTab) saveAs(path string) error { return t.shell.files.SaveSceneAs(t.SceneDocument, path) }
func (t *sceneTab) movedTo() string          { return "" }
func (t *sceneTab) forget()                  { t.shell.files.CloseScene(t.SceneDocument) }

func (t *sceneTab) fileKind() (noun, name, extension string) {
	return "scene", t.name(), model.SceneExtension
}

func (t *sceneTab) undo() string        { return t.stage.Undo() }
func (t *sceneTab) redo() string        { return t.stage.Redo() }
func (t *sceneTab) offerNewestEdition() { t.stage.OfferNewestEdition() }
func (t *sceneTab) print()              { paper.PrintScene(t.printable()) }
func (t *sceneTab) export()             { paper.ExportScene(t.printable()) }

func (t *sceneTab) printable() paper.Scene {
	t.parts() // its tab may never have been in view
	return t.stage.Printable()
}

// duplicate leaves the fight behind, since a copy is for running the scene anew.
func (t *sceneTab) duplicate() {
	t.shell.addScene(t.Scene().Restart().Try(func(s *scene.Scene) { s.Title = s.Name() + " (copy)" }))
}

func (t *sceneTab) parts() (content, side kit.Object) {
	if s := t.shell; t.stage == nil {
		t.stage = stage.New(t.SceneDocument, stage.Host{Files: s.files, Characters: s.documents, Open: s.Open, InCampaign: s.inCampaign})
		t.fileBanner, t.rulesBanner = newBanner("Settle it…", func() { s.saveAndSay(t) }), newBanner("Compare…", t.compareRules)
		t.castBanner = newBanner("Choose its file…", t.stage.FindStale)
		t.content = kit.Column(0, kit.Grow(t.stage.Pages.Container), t.fileBanner.Box, t.rulesBanner.Box, t.castBanner.Box)
		t.side = kit.NewBox(look.Panel, t.stage.Side)
	}
	return t.content, t.side
}

func (t *sceneTab) showBanners() {
	if t.stage == nil {
		return
	}
	t.fileBanner.say(troubleWith(t))
	t.castBanner.say(t.stage.Stale())
	if t.campaignsRules() == nil {
		t.rulesBanner.say("")
	} else {
		t.rulesBanner.say("This scene's rules differ from the campaign's.")
	}
}

// campaignsRules gives them if they differ from the scene's, and the GM has not declined them.
func (t *sceneTab) campaignsRules() *rules.RuleSet {
	if t.shell.campaign == nil {
		return nil
	}
	library := t.shell.campaign.Library()
	house := library.House(t.game())
	isSame := func(rs *rules.RuleSet) bool {
		return rs != nil && rs.Agrees(house.Rules, t.Scene().Builds()...).Whole()
	}
	if house.Err != nil || house.OtherEdition != 0 || isSame(t.game()) || isSame(t.keepsOwn) || t.Path() != "" && !library.Holds(t.Path()) {
		return nil
	}
	return house.Rules
}

func (t *sceneTab) compareRules() {
	theirs := t.campaignsRules()
	if theirs == nil {
		return
	}
	text := "Its own: " + houseRulesOf(t.game()) + ".\nThe campaign's: " + houseRulesOf(theirs) + "."
	if !t.game().Agrees(theirs, t.Scene().Builds()...).Game {
		text = "The game's file is not the one that this scene carries.\n\n" + text
	}
	kit.Ask("Which rules for the whole cast?", text,
		kit.Answer{Label: "Keep its own", Action: func() { t.keepsOwn = theirs; t.showBanners() }},
		kit.Answer{Label: "Take the campaign's", Action: func() { t.Replace(t.Scene().Under(theirs)) }})
}
