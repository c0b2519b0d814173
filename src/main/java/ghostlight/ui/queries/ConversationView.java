package ghostlight.ui.queries;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Turn;
import ghostlight.ui.shared.Scrolling;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The turns around a query. Runs of other turns are folded, and unfold a few at a time. */
final class ConversationView extends ScrollPane {
    private static final int UNFOLDED_AT_ONCE = 20;

    private final Exchange exchange;
    private final Shell shell;
    private final VBox page = Widgets.styled(new VBox(), "conversation");
    private @Nullable Node toScrollTo;

    ConversationView(Exchange exchange, Shell shell) {
        this.exchange = exchange;
        this.shell = shell;
        setId("conversation");
        setAccessibleText(Messages.text("screen.conversation"));
        setContent(page);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setFocusTraversable(true);
        page.getChildren()
                .add(Widgets.label(Words.fileName(exchange.conversation().file()), "caption", "path"));
        Set<Integer> shown = exchange.turnsThatMatter();
        List<Turn> folded = new ArrayList<>();
        for (Turn turn : exchange.conversation().turns()) {
            if (!shown.contains(turn.number())) {
                folded.add(turn);
                continue;
            }
            page.getChildren().addAll(fold(List.copyOf(folded), true));
            folded.clear();
            Node view = new TurnView(turn, exchange, shell);
            page.getChildren().add(view);
            if (turn.number() == exchange.query().turn()) {
                toScrollTo = view;
            }
        }
        page.getChildren().addAll(fold(folded, false));
    }

    /** Opens at the end, unless that would push the query out of view. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        Node query = toScrollTo;
        if (query != null && getHeight() > 0) {
            toScrollTo = null;
            // The first round of layout does not yet give the final sizes.
            Platform.runLater(() -> {
                setVvalue(1);
                Scrolling.bringIntoView(query);
            });
        }
    }

    private List<Node> fold(List<Turn> turns, boolean beforeQuery) {
        if (turns.isEmpty()) {
            return List.of();
        }
        Hyperlink link =
                Widgets.styled(new Hyperlink(Messages.text("screen.conversation.folded", turns.size())), "fold");
        link.setOnAction(event -> unfold(link, turns, beforeQuery));
        return List.of(link);
    }

    /** Those nearest to the query come first. */
    private void unfold(Node link, List<Turn> turns, boolean beforeQuery) {
        int count = Math.min(UNFOLDED_AT_ONCE, turns.size());
        int start = beforeQuery ? turns.size() - count : 0;
        List<Node> nodes = new ArrayList<>(fold(turns.subList(0, start), true));
        turns.subList(start, start + count).forEach(turn -> nodes.add(new TurnView(turn, exchange, shell)));
        nodes.addAll(fold(turns.subList(start + count, turns.size()), false));
        int place = page.getChildren().indexOf(link);
        requestFocus();
        page.getChildren().remove(place);
        page.getChildren().addAll(place, nodes);
    }
}
