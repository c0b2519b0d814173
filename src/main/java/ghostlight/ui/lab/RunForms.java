package ghostlight.ui.lab;

import ghostlight.app.Lab;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.lab.Recipe;
import ghostlight.language.Redactions;
import ghostlight.model.Excerpts;
import ghostlight.model.Query;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The forms that set up a run. */
final class RunForms {
    private static final int LONGEST_QUESTION = 70;

    private RunForms() {}

    static Node test(LabModel model) {
        Choices choices = model.choices;
        FlowPane suites = Widgets.styled(new FlowPane(), "lab-suites");
        Label count = Widgets.withId("lab-count", Widgets.label("", "strong"));
        List<Observable> inputs = new ArrayList<>(choices.suites.values());
        inputs.add(choices.samples);
        count.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> choices.recipe()
                                .map(recipe -> Messages.text("lab.count", recipe.requests()))
                                .orElse(Messages.text("lab.noSuite")),
                        inputs.toArray(Observable[]::new)));
        choices.suites.forEach((suite, ticked) -> suites.getChildren()
                .add(tick("lab-" + suite.name().toLowerCase(Locale.ROOT), Messages.text(suite.title()), ticked)));
        GridPane size = Forms.form();
        addNumbers(size, "lab.form.samples", choices.samples, List.of(3, 12, Recipe.SAMPLES, 60, 120, 300));
        addNumbers(size, "lab.form.seed", choices.seed, List.of(1, 2, 3, 4, 5));
        GridPane length = Forms.form();
        addNumbers(length, "lab.form.lines", choices.lines, List.of(16, 40, Recipe.LINES, 160));
        addNumbers(length, "lab.form.operations", choices.operations, List.of(4, 32, Recipe.OPERATIONS, 512, 2048));
        addLongestAnswer(size, choices);
        HBox numbers = Widgets.styled(new HBox(Widgets.growing(size), Widgets.growing(length)), "lab-numbers");
        return form(model, "lab.test.about", suites, numbers, count);
    }

    static Node replay(LabModel model, List<Query> flagged, Redactions secrets) {
        Choices choices = model.choices;

        List<Integer> positions = IntStream.range(flagged.size() > 1 ? Choices.ALL_QUERIES : 0, flagged.size())
                .boxed()
                .toList();
        ComboBox<Integer> query = Forms.choice(
                positions,
                position -> position == Choices.ALL_QUERIES
                        ? Messages.text("lab.form.allQueries", flagged.size())
                        : nameOf(flagged.get(position), secrets));
        query.valueProperty().bindBidirectional(choices.query);
        GridPane form = Forms.form();
        Forms.addRow(form, Messages.text("lab.form.query"), Widgets.withId("lab-query", query));
        addLongestAnswer(form, choices);
        return form(
                model,
                "lab.replay.about",
                form,
                tick("lab-settled", Messages.text("lab.form.settled"), choices.settled));
    }

    private static String nameOf(Query query, Redactions secrets) {
        return Excerpts.shorten(Words.line(secrets.ofSlot(query.slotId()).apply(query.text())), LONGEST_QUESTION);
    }

    private static Node form(LabModel model, String aboutKey, Node... fields) {
        VBox column = Widgets.column(Widgets.paragraph(Messages.text(aboutKey), "muted"), model.endpoint.form("lab"));
        column.getChildren().addAll(fields);
        column.getStylesheets().add(Theme.stylesheet("lab"));
        return Widgets.styled(column, "lab-form");
    }

    private static void addLongestAnswer(GridPane form, Choices choices) {
        addNumbers(
                form,
                "lab.form.maxTokens",
                choices.maxTokens,
                List.of(40, 200, Lab.DEFAULT_MAX_TOKENS, 16_000, 64_000));
    }

    private static void addNumbers(GridPane form, String key, ObjectProperty<Integer> chosen, List<Integer> options) {
        ComboBox<Integer> box = Forms.choice(options, number -> Messages.text("screen.number", number));
        box.valueProperty().bindBidirectional(chosen);
        Forms.addRow(form, Messages.text(key), box);
    }

    private static CheckBox tick(String id, String name, BooleanProperty ticked) {
        CheckBox box = Widgets.withId(id, new CheckBox(name));
        box.selectedProperty().bindBidirectional(ticked);
        return box;
    }
}
