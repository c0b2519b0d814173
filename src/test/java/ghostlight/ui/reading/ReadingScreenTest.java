package ghostlight.ui.reading;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.app.AuditOptions;
import ghostlight.app.EngineChoice;
import ghostlight.app.Folders;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.app.reading.Destination;
import ghostlight.cli.reading.StudioStore;
import ghostlight.model.Finding;
import ghostlight.model.Progress;
import ghostlight.onnx.TinyModel;
import ghostlight.testing.Fixtures;
import ghostlight.ui.shared.FakeShell;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.shared.WindowTest;
import ghostlight.web.LoopbackServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.Parent;
import javafx.scene.control.RadioButton;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingScreenTest extends WindowTest {
    @TempDir
    Path folder;

    private FakeShell fake;

    private void open(Map<String, String> environment) throws IOException {
        Ghostlight app = new Ghostlight(new Folders(folder, folder.resolve("models"), folder, folder), environment);
        Session session = app.open(AuditOptions.of(StudioStore.writeIn(folder), List.of()));
        fake = new FakeShell(session.audit(Progress.NONE));
        fake.app = app;
        fake.session = session;
    }

    @Test
    void aPacketIsCopiedAndItsAnswerPasted() throws IOException {
        open(Map.of());
        show(() -> (Parent) new ReadingScreen(fake.shell()).node());

        clickOn("#copy-packet");
        String packet = onFx(() -> Clipboard.getSystemClipboard().getString());
        clickOn("#paste-answer");
        assertThat(fake.notices)
                .last()
                .extracting(Notifier.Notice::text)
                .asString()
                .contains("is a packet");

        interact(() -> Widgets.copyToClipboard(StudioStore.replyTo(packet)));
        clickOn("#paste-answer");

        assertThat(lookup("#reading-outcome .label").queryLabeled().getText()).startsWith("Kept 1 answer");
        assertThat(lookup("#copy-packet").queryButton().isDisabled()).isTrue();
        assertThat(fake.refreshes).isOne();
        assertThat(fake.session.audit(Progress.NONE).findings())
                .extracting(Finding::rule)
                .contains("ghost-memory");
    }

    @Test
    void theEndpointGetsExactlyWhatWasShownAndOnlyOnceAgreed() throws IOException {
        open(Map.of(Destination.KEY_VARIABLE, "made-up-key-for-the-mock"));
        ReaderModel model = new ReaderModel(fake.shell());
        model.prepare();
        try (LoopbackServer server = new LoopbackServer(
                LoopbackServer.chat(StudioStore.replyTo(model.items().get(0).text()), "stop"))) {
            List<String> shown = new ArrayList<>();
            model.send((description, packets, agreed) -> agreed.run());
            assertThat(fake.notices).extracting(Notifier.Notice::tone).containsExactly(Notifier.Tone.WARNING);

            model.endpoint.address.set(server.address());
            model.endpoint.model.set("tiny");
            model.send(
                    (description, packets, agreed) -> shown.add(packets.get(0).text()));
            assertThat(server.requests()).isEmpty();

            model.send((description, packets, agreed) -> agreed.run());
            assertThat(new ObjectMapper()
                            .readTree(server.requests().get(0).body())
                            .at("/messages/0/content")
                            .asText())
                    .isEqualTo(shown.get(0));
            assertThat(model.outcome.get().kept()).isOne();
            assertThat(model.items()).isEmpty();
            assertThat(new EndpointFields(fake.shell()).address.get()).isEqualTo(server.address());
            assertThat(Fixtures.bytesOf(folder).values()).noneMatch(bytes -> bytes.contains("made-up-key"));
        }
    }

    @Test
    void aFailedInstallSaysWhyAndLeavesTheEngineAsItWas() throws IOException {
        try (LoopbackServer hub = new LoopbackServer(LoopbackServer.reply(404, ""))) {
            open(Map.of("HF_ENDPOINT", hub.address()));
            show(() -> (Parent) new ReadingScreen(fake.shell()).node());

            clickOn("#install-models");

            assertThat(fake.notices)
                    .singleElement()
                    .extracting(Notifier.Notice::text)
                    .asString()
                    .contains("HTTP 404");
            assertThat(lookup("#engine-model").query().isDisabled()).isTrue();
            assertThat(lookup("#install-models").query().isDisabled()).isFalse();
        }
    }

    @Test
    void onceTheModelsAreThereEitherEngineCanBeChosen() throws IOException {
        open(Map.of());
        TinyModel.embedder(folder.resolve("models/english"), 1);
        show(() -> (Parent) new ReadingScreen(fake.shell()).node());
        assertThat(lookup("#engine-model").queryAs(RadioButton.class).isSelected())
                .isTrue();

        clickOn("#engine-builtin");

        assertThat(fake.session.options().engine()).isEqualTo(EngineChoice.BUILTIN);
        assertThat(fake.refreshes).isOne();
    }
}
