% Random calculations, with which the engine in a package is compared with Debian's own.
% "questions" writes them, the same on every run. "answers" reads them, and writes each with its result.

questions :-
    set_random(seed(15)),
    forall(between(1, 6000, _), (calculation(Calculation), format("~k.~n", [Calculation]))).

calculation(Calculation) :-
    operand(A), operand(B), operand(C),
    random_between(0, 130, Small),
    random_between(2, 70000, Base),
    random_member(Calculation,
                  [ A + B, A - B, A * B, A / B, A // B, A div B, A mod B, A rem B, -A,
                    (A * B) mod C, (A * B) // C, (A - B) * C, sign(A * B),
                    min(A, B), max(A, float(B)), abs(A), gcd(A, B), gcd(A * C, B * C), lcm(A, B),
                    2 ** Small, Base ** Small, A ^ (Small mod 9), powm(Base, abs(A), abs(B)),
                    A /\ B, A \/ B, A xor B, \ A, A << Small, (A * B) >> Small,
                    msb(abs(A)), lsb(abs(A)), popcount(abs(A)), getbit(abs(A), Small),
                    A rdiv B + C rdiv Base, (A rdiv B) ^ (Small mod 9), float(A rdiv B),
                    truncate(A rdiv B), floor(A rdiv B), ceiling(A rdiv B), round(A rdiv B),
                    A + 0.5, truncate(float(A)), round(A / 3.0), ceiling(A / 7.0),
                    floor(sqrt(abs(A))), rational(A / 7.0), rationalize(A / 8.0)
                  ]).

% Most faults are at the edges of 32 and 64 bits.
operand(Number) :-
    random_member(Bits, [3, 16, 31, 32, 33, 48, 62, 63, 64, 65, 100, 200]),
    random_member(Size, [random(2 ** Bits), random(2 ** Bits), 2 ** Bits + random(3) - 1]),
    random_member(Sign, [1, -1]),
    Number is Sign * Size.

answers :-
    prompt(_, ''),
    repeat,
    read(Calculation),
    (   Calculation == end_of_file
    ->  !
    ;   catch(Result is Calculation, error(Fault, _), Result = Fault),
        format("~q = ~q~n", [Calculation, Result]),
        fail
    ).
