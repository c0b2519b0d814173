package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.i18n.RuleNames;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Query;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What shows a finding to be so: the conversation, the memories and their file; and why it matters. */
final class EvidenceView extends VBox {

    private final Story story;
    private final Shell shell;

    EvidenceView(Story story, Shell shell, Consumer<Memory> keepSide) {
        this.story = story;
        this.shell = shell;
        getStyleClass().add("evidence");
        if (story.finding().isQuestion()) {
            addQuestion();
        } else {
            addExcerpt();
            addEvidence(keepSide);
            addReminder();
        }
        Surroundings surroundings = story.surroundings();
        if (surroundings != null) {
            addSection("ui.story.surroundings", List.of(new SurroundingsView(surroundings, shell)));
        }
        RuleNames.whyItMatters(story.finding().rule())
                .ifPresent(why -> addSection("ui.story.why", List.of(Widgets.paragraph(why, "muted"))));
    }

    private void addQuestion() {
        VBox asked = Widgets.column();
        cards(story.subjects(), "stale").forEach(card -> asked.getChildren().add(Widgets.styled(card, "asked-card")));
        asked.getChildren().addAll(reasons());
        getChildren().add(asked);
        addSection(
                "ui.question.related",
                List.of(
                        story.evidence().isEmpty() || story.subjects().isEmpty()
                                ? Widgets.paragraph(Messages.text("ui.question.nothingRelated"), "muted")
                                : new RelatedLines(story, shell)));
    }

    private void addExcerpt() {
        Excerpt excerpt = story.excerpt();
        if (excerpt != null) {
            boolean misled = excerpt.query().answer() == Query.Answer.STALE;
            addSection(
                    misled ? "ui.story.misled" : "ui.story.conversation",
                    List.of(new ExcerptView(excerpt, story.secrets(), shell.navigator())));
        }
    }

    private void addEvidence(Consumer<Memory> keepSide) {
        List<Node> parts = new ArrayList<>(reasons());
        if (story.isConflict()) {
            story.sides().stream().limit(Story.MOST_CARDS).forEach(side -> parts.add(sideCard(side, keepSide)));
            addSection("ui.conflict.which", parts);
            return;
        }
        Set<String> shown = Stream.concat(
                        story.edits().stream().map(Edit::target),
                        Stream.ofNullable(story.surroundings())
                                .map(Surroundings::memory)
                                .filter(SurroundingsView::showsWhole))
                .map(Memory::id)
                .collect(Collectors.toSet());
        parts.addAll(cards(
                story.subjects().stream()
                        .filter(memory -> !shown.contains(memory.id()))
                        .toList(),
                "stale"));
        parts.addAll(cards(story.evidence(), "fresh"));
        addSection("ui.story.evidence", parts);
    }

    private MemoryCard sideCard(Memory side, Consumer<Memory> keepSide) {
        MemoryCard card = new MemoryCard(side, story, "stale", shell);
        card.getChildren()
                .add(Widgets.button(
                        Messages.text("ui.conflict.keep"), Feather.CHECK, () -> keepSide.accept(side), "keep-side"));
        return card;
    }

    private void addReminder() {
        Message reminder = story.finding().reminder();
        if (reminder == null) {
            return;
        }
        String text = story.say(reminder);
        Button copy = Widgets.button(
                Messages.text("ui.story.copy"), Feather.COPY, () -> shell.copy(text, Messages.text("ui.story.copied")));
        HBox row = Widgets.row(Widgets.paragraph(text), Widgets.spacer(), Widgets.withId("copy-reminder", copy));
        addSection("ui.story.reminder", List.of(Widgets.styled(row, "panel")));
    }

    private List<Node> reasons() {
        return story.finding().reasons().stream()
                .map(story::say)
                .distinct()
                .limit(Story.MOST_CARDS)
                .<Node>map(Widgets::paragraph)
                .toList();
    }

    private List<Node> cards(List<Memory> memories, String markStyle) {
        List<Node> cards = new ArrayList<>();
        memories.stream()
                .limit(Story.MOST_CARDS)
                .forEach(memory -> cards.add(new MemoryCard(memory, story, markStyle, shell)));
        if (memories.size() > Story.MOST_CARDS) {
            cards.add(
                    Widgets.label(Messages.text("picture.crowd.more", memories.size() - Story.MOST_CARDS), "caption"));
        }
        return cards;
    }

    private void addSection(String headingKey, List<? extends Node> parts) {
        if (!parts.isEmpty()) {
            getChildren().add(Widgets.section(Messages.text(headingKey), parts.toArray(Node[]::new)));
        }
    }
}
