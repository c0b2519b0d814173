package ghostlight.ui.lab;

import ghostlight.i18n.Messages;
import ghostlight.lab.Condition;
import ghostlight.lab.Replay;
import ghostlight.lab.ReplayedQuery;
import ghostlight.lab.Run;
import ghostlight.model.Excerpts;
import ghostlight.model.Message;
import ghostlight.ui.lists.Links;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** One query's answers under the four contexts, side by side. */
final class ReplayView extends VBox {
    private static final int LONGEST = 400;

    ReplayView(Run run, int sample, Shell shell) {
        ReplayedQuery query = run.experiment().queries().get(sample);
        GridPane cards = Widgets.styled(new GridPane(), "lab-contexts");
        for (Condition context : Replay.CONTEXTS) {
            cards.getColumnConstraints().add(Forms.share(100.0 / Replay.CONTEXTS.size()));
            cards.addRow(0, card(query.labelOf(context), run.answerTo(sample, context), shell));
        }
        getStyleClass().add("column");
        getChildren()
                .addAll(
                        Widgets.paragraph(Excerpts.shorten(query.question(), LONGEST), "lab-title"),
                        Widgets.paragraph(
                                Messages.text("lab.answerThen", Excerpts.shorten(query.answerThen(), LONGEST)) + " "
                                        + Messages.text(run.expectedFor(sample)),
                                "muted"));
        if (query.reconstructed()) {
            getChildren().add(Widgets.paragraph(Messages.text("lab.reconstructed"), "caption"));
        }
        getChildren().add(cards);
    }

    private static Node card(Message context, Optional<Run.Answered> answered, Shell shell) {
        VBox card = Widgets.styled(Widgets.column(Widgets.paragraph(Messages.text(context), "section-title")), "panel");
        answered.ifPresentOrElse(
                one -> {
                    Hyperlink prompt = Links.to(
                            Messages.text("lab.viewPrompt"),
                            () -> PromptViewer.showAnswers(shell, context, List.of(one)));
                    prompt.setAccessibleText(prompt.getText() + ": " + Messages.text(context));
                    card.getChildren()
                            .addAll(
                                    Verdicts.badge(one),
                                    Verdicts.answer(one, LONGEST),
                                    Widgets.spacer(),
                                    Widgets.styled(prompt, "caption"));
                },
                () -> card.getChildren().add(Widgets.paragraph(Messages.text("lab.notAsked"), "muted")));
        return card;
    }
}
