package ghostlight.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerUrlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://ana:s3cret@DB.example/mem                    | s3cret    | postgresql://ana@db.example:5432/mem
            postgresql+psycopg://ana:p%40ss+1@h:6/m?sslmode=require | p@ss+1    | postgresql://ana@h:6/m?sslmode=require
            postgresql://ana:s3/c?x=@y#@h/m                         | s3/c?x=@y# | postgresql://ana@h:5432/m
            postgresql://ana:50%@[::1]/m?table=a%20b                | 50%       | postgresql://ana@[::1]:5432/m?table=a%20b
            jdbc:postgresql://h/m?user=a@b&password=pw&socketFactory=x | pw     | postgresql://a%40b@h:5432/m
            postgresql://h?ssl=true&sslpassword=pw                  | ''        | postgresql://h:5432?sslmode=verify-full
            bolt+ssc://neo4j:pw@h?retire=invalidate                 | pw        | bolt+ssc://neo4j@h:7687?retire=invalidate
            """)
    void thePasswordIsPartedFromTheAddress(String typed, String password, String address) {
        ServerUrl url = ServerUrl.parse(typed);

        assertThat(url.password()).isEqualTo(password);
        assertThat(url).hasToString(address);
        assertThat(ServerUrl.parse(address).address()).isEqualTo(url.address());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mysql://a:s3cret@h/m",
                "postgres://a:s3cret@h:99999/m",
                "postgres://a:s3cret",
                "neo4j+x://a:s3cret@h"
            })
    void anErrorDoesNotQuoteIt(String typed) {
        assertThatThrownBy(() -> ServerUrl.parse(typed))
                .isInstanceOfSatisfying(
                        GhostlightException.class,
                        failure -> assertThat(failure.explanation()).isEqualTo(Message.of("database.badUrl")));
        assertThat(ServerUrl.masked("Unmatched argument: " + typed)).doesNotContain("s3cret");
    }
}
