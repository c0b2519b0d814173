package ghostlight.ui.context;

import ghostlight.app.AgentContext;
import ghostlight.i18n.Messages;
import ghostlight.model.EvidencePack;
import ghostlight.model.Excerpts;
import ghostlight.model.Memory;
import ghostlight.model.Query;
import ghostlight.ui.shared.EmptyState;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What a plain search recalls for a question, beside its evidence pack. */
final class AnswerView extends StackPane {
    private static final int LONGEST_TEXT = 400;
    private static final double BUTTON_GAP = 8;

    private final Shell shell;

    AnswerView(ContextModel.Answer answer, Shell shell) {
        this.shell = shell;
        if (answer.hits().isEmpty() && answer.pack().items().isEmpty()) {
            getChildren()
                    .add(new EmptyState(
                            Feather.SEARCH,
                            Messages.text("context.nothing"),
                            Messages.text("context.screen.nothing.hint")));
            return;
        }
        HBox sides = Widgets.styled(new HBox(search(answer.hits()), pack(answer.pack())), "page");
        getChildren().add(Widgets.scrolling(sides));
    }

    private Node search(List<Memory> hits) {
        VBox side = side(
                "context-search",
                "context.screen.search",
                Messages.text(hits.isEmpty() ? "context.screen.search.none" : "context.screen.search.hint"));
        hits.forEach(memory -> side.getChildren().add(card(memory, Widgets.row(source(memory)))));
        return side;
    }

    private Node pack(EvidencePack pack) {
        VBox side = side("context-pack", "context.screen.pack", Messages.text(aboutKey(pack.view())));
        side.getChildren()
                .add(new FlowPane(
                        BUTTON_GAP,
                        BUTTON_GAP,
                        ContextView.copyButton(
                                "context-copy-labelled",
                                Messages.text("context.screen.copyLabelled"),
                                AgentContext.text(pack, false),
                                shell),
                        ContextView.copyButton(
                                "context-copy-settled",
                                Messages.text("context.screen.copySettled"),
                                AgentContext.text(pack, true),
                                shell)));
        pack.settled()
                .forEach(statement ->
                        side.getChildren().add(Widgets.paragraph(Messages.text(statement), "strong", "settled")));
        for (EvidencePack.Item item : pack.items()) {

            side.getChildren()
                    .add(card(
                            item.memory(),
                            Widgets.row(
                                    tagOf(item.label()).badge(),
                                    Widgets.label(Names.day(item.time()), "caption"),
                                    Widgets.spacer(),
                                    source(item.memory()))));
        }
        return side;
    }

    /** With no width of their own, the two sides share the room equally. */
    private static VBox side(String id, String titleKey, String hint) {
        VBox side =
                Widgets.column(Widgets.label(Messages.text(titleKey), "page-title"), Widgets.paragraph(hint, "muted"));
        side.setMinWidth(0);
        side.setPrefWidth(0);
        return Widgets.withId(id, Widgets.growing(side));
    }

    private Node card(Memory memory, Node facts) {
        return Widgets.styled(
                Widgets.column(
                        Widgets.paragraph(
                                Excerpts.shorten(shell.store().secrets().textOf(memory), LONGEST_TEXT), "record"),
                        facts),
                "panel");
    }

    private Node source(Memory memory) {
        return Widgets.styled(
                Widgets.link(memory.place().toString(), () -> shell.navigator().showMemory(memory.id())), "caption");
    }

    private static Tag tagOf(EvidencePack.Label label) {
        String name = Messages.text(AgentContext.nameOf(label));
        return switch (label) {
            case CURRENT -> new Tag(name, Feather.CHECK, Tag.Tone.SUCCESS);
            case HISTORICAL -> new Tag(name, Feather.CLOCK, Tag.Tone.NEUTRAL);
            case TRANSITION -> new Tag(name, Feather.ARROW_RIGHT, Tag.Tone.ACCENT);
            case TRANSITION_LINKED -> new Tag(name, Feather.LINK, Tag.Tone.NEUTRAL);
        };
    }

    private static String aboutKey(Query.View view) {
        return switch (view) {
            case CURRENT -> "context.screen.about.current";
            case HISTORICAL -> "context.screen.about.historical";
            case TRANSITION -> "context.screen.about.transition";
            case NEUTRAL -> "context.screen.about.neutral";
        };
    }
}
