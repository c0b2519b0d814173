package ghostlight.ui.main;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.junit.jupiter.api.Test;

class LogsTest {
    @Test
    void anEntryNamesTheFailureAndQuotesNothing() {
        LogRecord entry = new LogRecord(Level.SEVERE, "Unexpected failure");
        entry.setParameters(new Object[] {"Lives in Porto"});
        entry.setThrown(new IllegalStateException("Lives in Porto", new IOException("Lives in Porto")));

        assertThat(new Logs.WithoutText().format(entry))
                .contains("IllegalStateException", "IOException", "LogsTest.java")
                .doesNotContain("Porto");
    }
}
