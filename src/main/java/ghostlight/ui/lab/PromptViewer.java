package ghostlight.ui.lab;

import ghostlight.i18n.Messages;
import ghostlight.lab.Run;
import ghostlight.lab.Trial;
import ghostlight.model.Message;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The very text of some requests, one at a time, with their answers if they have any. */
final class PromptViewer extends VBox {
    private record Page(String name, Trial trial, Run.@Nullable Answered answered) {}

    private PromptViewer(List<Message> description, List<Page> pages) {
        TextArea text = Widgets.withId("lab-prompt", Widgets.styled(new TextArea(), "lab-prompt"));
        text.setEditable(false);
        text.setWrapText(true);
        text.setAccessibleText(Messages.text("lab.prompt"));
        Widgets.leaveOnTab(text);
        Label answer = Widgets.withId("lab-answer", Widgets.styled(new Label(), "lab-answer"));
        answer.setWrapText(true);
        Label expected = Widgets.paragraph("", "caption");
        ComboBox<Page> choice = Forms.choice(pages, Page::name);
        choice.setAccessibleText(Messages.text("lab.requests"));
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.setValue(pages.get(0));
        choice.valueProperty().subscribe(page -> {
            Run.Answered one = page.answered();
            text.setText(page.trial().prompt());
            expected.setText(Messages.text(page.trial().key().expected()));
            Widgets.setShown(answer, one != null);
            answer.setText(one == null ? "" : one.response().text());
            answer.setGraphic(one == null ? null : Verdicts.badge(one));
        });
        Widgets.setShown(choice, pages.size() > 1);

        getStylesheets().add(Theme.stylesheet("lab"));
        getStyleClass().addAll("column", "lab-viewer");
        description.forEach(line -> getChildren().add(Widgets.paragraph(Messages.text(line))));
        getChildren().addAll(choice, Widgets.growing(text), answer, expected);
    }

    static PromptViewer ofRequests(List<Message> description, Run run) {
        List<Page> pages = new ArrayList<>();
        for (int position : run.open()) {
            Trial trial = run.experiment().trials().get(position);
            pages.add(new Page(
                    Messages.text("lab.page", position + 1, trial.condition().label()), trial, null));
        }
        return new PromptViewer(description, pages);
    }

    static void showAnswers(Shell shell, Message title, List<Run.Answered> answers) {
        List<Page> pages = answers.stream()
                .map(one -> new Page(
                        Messages.text("lab.page", one.response().trial() + 1, one.verdict()), one.trial(), one))
                .toList();
        shell.dialogs().show(Messages.text(title), new PromptViewer(List.of(), pages));
    }
}
