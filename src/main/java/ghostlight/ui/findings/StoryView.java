package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Query;
import ghostlight.model.Slot;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.SeverityBadge;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.WhyItMatters;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.timeline.TimelineView;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A finding from top to bottom: what is wrong, the slot's timeline, the evidence, and why it matters. */
final class StoryView extends VBox {
    private static final int MOST_CARDS = 8;

    private final Story story;
    private final Shell shell;

    StoryView(Story story, Shell shell, Consumer<Memory> keepSide) {
        this.story = story;
        this.shell = shell;
        setId("story");
        getStyleClass().add("page");
        getChildren().add(headline());
        if (story.finding().isQuestion()) {
            addQuestion();
        } else {
            addTimeline();
            addExcerpt();
            addEvidence(keepSide);
            addReminder();
        }
        WhyItMatters.of(story.finding().rule())
                .ifPresent(why -> addSection("ui.story.why", List.of(Widgets.paragraph(why, "muted"))));
    }

    private VBox headline() {
        Finding finding = story.finding();
        HBox facts = Widgets.row(Widgets.label(Names.ofRule(finding.rule()), "muted"));
        if (!finding.isQuestion()) {
            facts.getChildren().add(0, new SeverityBadge(finding.severity()));
        }
        if (!finding.scope().equals(Memory.DEFAULT_SCOPE)) {
            facts.getChildren().add(Widgets.label(finding.scope(), "badge"));
        }
        Slot slot = story.slot();
        if (slot != null) {
            Hyperlink open = Widgets.link(
                    Messages.text("ui.story.openSlot"), () -> shell.navigator().showSlot(slot.id()));
            facts.getChildren().addAll(Widgets.spacer(), Widgets.styled(open, "caption"));
        }
        String sentence = finding.isQuestion() ? Messages.text("ui.question.title") : Messages.text(finding.message());
        return Widgets.column(facts, Widgets.withId("sentence", Widgets.paragraph(sentence, "story-title")));
    }

    private void addQuestion() {
        VBox asked = Widgets.column();
        asked.getChildren().addAll(cards(story.subjects(), "stale"));
        asked.getChildren().addAll(reasons());
        getChildren().add(asked);
        List<Node> related = cards(story.evidence(), "fresh");
        addSection(
                "ui.question.related",
                related.isEmpty()
                        ? List.of(Widgets.paragraph(Messages.text("ui.question.nothingRelated"), "muted"))
                        : related);
    }

    private void addTimeline() {
        Slot slot = story.slot();
        if (slot != null) {
            TimelineView timeline = TimelineView.compact(shell);
            Audit audit = shell.store().audit();
            timeline.show(List.of(slot), audit.queries(), audit.now());
            getChildren().add(Widgets.withId("story-timeline", new VBox(timeline)));
        }
    }

    private void addExcerpt() {
        Excerpt excerpt = story.excerpt();
        if (excerpt != null) {
            boolean misled = excerpt.query().answer() == Query.Answer.STALE;
            addSection(
                    misled ? "ui.story.misled" : "ui.story.conversation",
                    List.of(new ExcerptView(excerpt, shell.navigator())));
        }
    }

    private void addEvidence(Consumer<Memory> keepSide) {
        List<Node> parts = new ArrayList<>(reasons());
        if (story.isConflict()) {
            story.sides().stream().limit(MOST_CARDS).forEach(side -> parts.add(sideCard(side, keepSide)));
            addSection("ui.conflict.which", parts);
            return;
        }
        Set<String> inDiff =
                story.edits().stream().map(edit -> edit.target().id()).collect(Collectors.toSet());
        parts.addAll(cards(
                story.subjects().stream()
                        .filter(memory -> !inDiff.contains(memory.id()))
                        .toList(),
                "stale"));
        parts.addAll(cards(story.evidence(), "fresh"));
        addSection("ui.story.evidence", parts);
    }

    private MemoryCard sideCard(Memory side, Consumer<Memory> keepSide) {
        MemoryCard card = new MemoryCard(side, story, "stale", shell.navigator());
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
        String text = Messages.text(reminder);
        Button copy = Widgets.button(Messages.text("ui.story.copy"), Feather.COPY, () -> {
            Widgets.copyToClipboard(text);
            shell.notifier().success(Messages.text("ui.story.copied"));
        });
        HBox row = Widgets.row(Widgets.paragraph(text), Widgets.spacer(), Widgets.withId("copy-reminder", copy));
        addSection("ui.story.reminder", List.of(Widgets.styled(row, "panel")));
    }

    private List<Node> reasons() {
        return story.finding().reasons().stream()
                .map(Messages::text)
                .distinct()
                .limit(MOST_CARDS)
                .<Node>map(Widgets::paragraph)
                .toList();
    }

    private List<Node> cards(List<Memory> memories, String markStyle) {
        List<Node> cards = new ArrayList<>();
        memories.stream()
                .limit(MOST_CARDS)
                .forEach(memory -> cards.add(new MemoryCard(memory, story, markStyle, shell.navigator())));
        if (memories.size() > MOST_CARDS) {
            cards.add(Widgets.label(Messages.text("ui.story.more", memories.size() - MOST_CARDS), "caption"));
        }
        return cards;
    }

    private void addSection(String headingKey, List<? extends Node> parts) {
        if (!parts.isEmpty()) {
            getChildren().add(Widgets.section(Messages.text(headingKey), parts.toArray(Node[]::new)));
        }
    }
}
