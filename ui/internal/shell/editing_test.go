package shell

import (
	"io"
	"log"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestBoundValuesFollowEditsAndUndo(t *testing.T) {
	u := newUser(t)
	u.create("Tek", "Qárras")
	u.page("Stats")
	u.Types("6\t\t\t\t5")
	u.Sees("Health|55|")
	u.page("Attributes")
	u.Types("tough\n\n")
	u.Sees("Health|65|(Strength 6 + Willpower 5) × 5 + Tough bonus 10|")
	u.Sees("Resisting poison|+2|")
	u.Types("pedhétl is\n")
	u.Sees("Energy Pool|28|")
	u.menu("Undo")
	u.Sees("Energy Pool|23|")
	u.Press("Remove")
	u.Sees("Health|55|")
	u.menu("Undo")
	u.Sees("Health|65|")
	u.Sees("Qárras •|")
	u.menu("Copy as Text")
	assert.Contains(t, u.app.Clipboard().Content(), "Tough 2")
}

func TestAnOverspentBudgetSaysByHowMuchUntilThatIsUndone(t *testing.T) {
	u := newUser(t)
	u.create("Tek", "")
	u.page("Skills")
	u.Types("acrobatics")
	u.Press("Level 5")
	u.Sees("Skill points|119|over|")
	u.menu("Undo")
	u.Sees("Skill points|21|of 21 left|")
	u.Sees("This character follows the rules")
}

func TestAChoiceWarnsFirstAndItsProblemLeadsToItsField(t *testing.T) {
	u := newUser(t)
	u.create("Tek", "")
	u.page("Stats")
	u.Types("8")
	u.page("Attributes")
	u.Types("small b")
	u.Sees("Small Build 1 allows Strength 7 at most")
	u.Types("\n")
	u.Sees("This character breaks 1 rule")
	u.page("Gear")
	u.Press("Small Build 1 allows")
	u.Types("↑")
	u.Sees("Small Build 2 allows")
	u.Press("Allow")
	u.Types("Wiry\n")
	u.Sees("This character follows the rules")
	u.Press("Respect")
	u.Types("3\tThe siege\n")
	u.Sees("Respect|3|0 + GM (The siege) 3|")
}

func TestEveryPageAndPanelOfEveryExampleFollowsUndo(t *testing.T) {
	u := newUser(t)
	u.openCampaign(u.folder)
	for _, sheets := range u.examples() {
		u.games.addCharacter(sheets[0].Rules)
		for page := range 9 {
			u.inView.pages.Enter(page)
			u.inView.panels.Enter(page % 3)
			u.Current().Replace(sheets[0])
			u.Sees(sheets[0].Build.Name)
			u.Current().Undo()
			require.False(t, kit.DialogOpen(), uitest.Shown(kit.Front()))
		}
	}
}

func TestRealDiceAndTheSolverInTheWindow(t *testing.T) {
	u := newUser(t)
	u.create("Dark", "")
	u.Press("Let me type in my own dice")
	u.Press("Roll eight dice")
	u.Types("3 3 3\n")
	u.Sees("takes 8 dice, not 3")
	u.Types(" 4 4 4 5 1\n")
	u.Press("Roll seven dice")
	u.Types("1234123\n")
	u.Sees("Needs Wisdom 13")
	u.Press("Make this hero a magician")
	u.Press("Take these steps")
	u.Press("Finish")
	u.Sees("15 attempts left to raise talents")
	u.Press("Alchemy 6")
	u.Types("61\n")
	u.Sees("Alchemy 7")
	u.Press("Roll the rest for me")
	u.Sees("The character is fully rolled")
	u.Sees("This character follows the rules")
	u.Sees("Real dice: 3, 3, 3, 4, 4, 4, 5, 1")
	assert.Equal(t, []string{"magician"}, u.Current().Sheet().Build.Roles)
}

func TestTheChecksPanelCountsATickedSituation(t *testing.T) {
	u := newUser(t)
	u.Press("Warrior of the north gate")
	u.menu("Rolls")
	u.Sees("70%|")
	u.Press("Resisting poison")
	u.Sees("90%|")
	u.Press("Roll|")
	u.Sees("Strength, rolled ")
}

func TestTheConflictPanelPitsTwoOpenCharacters(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", `{"format": 1, "system": "manners", "name": "Ann", "scores": {"grace": 3, "lore": 3}}`))
	u.Open(u.write("b.tsmith", `{"format": 1, "system": "manners", "name": "Bo", "scores": {"grace": 4, "lore": 1},
		"traits": [{"id": "grace", "detail": "Calm"}, {"id": "lore", "detail": "Bees"}]}`))
	u.menu("Rolls")
	u.Press("An opponent")
	u.Types("Ann\n")
	u.Sees("Ann wins|The higher total wins, 6 to 5.")
	u.Press("Calm")
	u.Press("Bees")
	u.Sees("Bo wins|The higher total wins, 8 to 6.")
}

func TestFinishingIsOneUndoStep(t *testing.T) {
	u := newUser(t)
	u.create("Tek", "Kept")
	u.menu("Finish")
	u.Types("sorc\n")
	u.Sees("Can cast")
	u.menu("Undo")
	assert.Equal(t, "Kept", u.Current().Sheet().Build.Name)
	assert.Empty(t, u.Current().Sheet().Traits)
}

func TestTheWheelOverAFieldScrollsThePage(t *testing.T) {
	u := newUser(t)
	u.create("Tek", "")
	u.window.Resize(fyne.NewSize(1000, 420))
	var page *container.Scroll
	uitest.Walk(u.inView.content, func(o kit.Object) {
		if scroll, ok := o.(*container.Scroll); ok {
			page = scroll
		}
	})
	field := u.app.Driver().AbsolutePositionForObject(u.window.Canvas().Focused().(kit.Object))
	test.Scroll(u.window.Canvas(), field.AddXY(30, 12), 0, -40)
	assert.InDelta(t, 40, page.Offset.Y, 1)
}

func TestDroppedFilesOpenAndADroppedPictureBecomesThePortrait(t *testing.T) {
	u := newUser(t)
	picture, err := os.ReadFile("../../../resources/icons/traitsmith.png")
	require.NoError(t, err)
	face := storage.NewFileURI(u.write("FACE.PNG", string(picture)))
	u.opener.dropped([]fyne.URI{storage.NewFileURI(u.write("a.tsmith", ann)), face})
	u.Sees("Remove the portrait")
	u.opener.dropped([]fyne.URI{storage.NewFileURI(u.write("broken.jpg", "words"))})
	u.Sees("not a JPEG, PNG or WebP")
}

func TestAPanicIsReportedAndTheWorkIsKept(t *testing.T) {
	u := newUser(t)
	u.create("YAGS", "Kept")
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	fault := func(b *character.Build) {
		b.Name = ""
		panic("a fault")
	}
	item("Broken", nil, func() { u.Current().Edit(fault) }).Action()
	u.Sees("The cause: a fault")
	u.Press("OK")
	u.Sees("Kept •")
}

func TestThePreviewFollowsEdits(t *testing.T) {
	u := newUser(t)
	u.create("YAGS", "")
	u.menu("Preview")
	u.Sees("Page 1 of 1")
	u.Current().Edit(func(b *character.Build) { b.Notes = strings.Repeat("line \u0378\n", 150) })
	u.Sees("Page 1 of 2")
	u.Sees("No font on this computer has \u0378")
}

func TestAMissingDetailLeadsToItsFieldAndNotToRemove(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", `{"format": 1, "system": "joyous-heroes", "scores": {"body": 3},
		"traits": [{"id": "weapons-master"}]}`))
	u.Press("Weapons Master needs a detail")
	u.Types("Long sword")
	u.Sees("Fighting with: Long sword|+2 dice|")
}

func TestRowsMakeRoomWhenSeveralPartsChangeAtOnce(t *testing.T) {
	u := newUser(t)
	u.create("Manners", "")
	u.page("Descriptors")
	u.Press("Add a descriptor")
	u.Types("\n")
	u.inView.content.MinSize() // as Fyne does before each frame
	var field, heading float32
	uitest.Walk(u.inView.content, func(o kit.Object) {
		top := u.app.Driver().AbsolutePositionForObject(o).Y
		if _, ok := o.(*kit.Field); ok {
			field = top + o.Size().Height
		} else if uitest.Shown(o) == "Advancement|" {
			heading = top
		}
	})
	assert.Greater(t, heading, field)
}
