package ghostlight.ui.tour;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.i18n.Messages;
import ghostlight.testing.Fixtures;
import ghostlight.ui.AppTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TourTest extends AppTest {
    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void fiveClicksLeadFromLaunchToAnAppliedFixAndTheDemoResets(String language) throws IOException {
        speak(Locale.forLanguageTag(language));
        launch();

        click("#demo");
        awaitText("#story", Messages.text("ui.story.misled"));
        Path workspace = store().session().info().location();
        Map<String, String> original = Fixtures.bytesOf(workspace);
        click("#tour-next");
        awaitNode("#story-timeline");
        click("#approve");
        awaitText("#tour", Messages.text("ui.tour.apply"));
        click("#apply");
        click("#sheet-confirm");

        awaitText("#tour", Messages.text("ui.tour.result"));
        assertThat(Fixtures.bytesOf(workspace)).isNotEqualTo(original);

        click("#tour-reset");
        awaitNode("#tour-next");
        assertThat(Fixtures.bytesOf(store().session().info().location())).isEqualTo(original);
        assertThat(store().decisions()).isEmpty();
    }
}
