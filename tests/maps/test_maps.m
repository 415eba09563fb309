function test_suite = test_maps()
    % TEST_MAPS Lyapunov exponents, ranges, cycles and the report of analyzeMap.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function result = quietly(step, start, varargin)
    result = cryptobench.analyzeMap(step, start, 'Steps', 4000, 'CycleSteps', 500, 'Quiet', true, varargin{:});
end

function step = logistic()
    step = @(x, r) r * x * (1 - x);
end

function test_the_logistic_map_has_its_known_exponents_windows_and_density()
    result = quietly(logistic(), 0.3, 'Parameters', [4, 2.8, 3.2, 3.7, 3.83, 4.2]);
    % At 2.8 the slope at the fixed point is 2 - r. At 3.2 the cycle of two has the multiplier 4 + 2r - r^2.
    assertElementsAlmostEqual(result.exponents(1:3), log([2; 0.8; 0.4]), 'absolute', 0.005);
    assertTrue(result.exponents(5) < -0.1 && isnan(result.exponents(6)));
    assertEqual({result.notChaotic, result.diverging}, {[2.8, 3.2; 3.83, 3.83], [4.2, 4.2]});
    assertEqual(numel(unique(round(1e6 * result.bifurcation(5, :)))), 3);
    shares = diff(2 / pi * asin(sqrt(result.histogram.edges)));
    assertElementsAlmostEqual(result.histogram.counts / 1e5, shares, 'absolute', 0.004);
    helpers.assertContains(result.conclusion, 'chaotic for 2 of the 6', 'diverges for 4.2', 'within 500 steps');
end

function test_the_henon_map_has_two_exponents_whose_sum_is_its_contraction()
    result = quietly(@(x, a) [1 - a * x(1)^2 + x(2); 0.3 * x(1)], [0, 0], 'Parameters', 1.4, 'Steps', 10000);
    assertElementsAlmostEqual(result.exponents, [0.419, -1.623], 'absolute', 0.02);
    assertElementsAlmostEqual(sum(result.exponents), log(0.3), 'absolute', 1e-5);
end

function test_the_jump_of_mod_does_not_disturb_the_cat_map()
    expected = log((3 + sqrt(5)) / 2) * [1, -1];
    % The second orbit has only quarters, so it lies on the jumps again and again.
    for start = [0.1, 0.25; 0.237, 0.5]
        result = quietly(@(x) mod([2, 1; 1, 1] * x, 1), start, 'Steps', 1000);
        assertElementsAlmostEqual(result.exponents, expected, 'absolute', 0.02);
    end
end

function test_a_cycle_of_doubles_is_found_with_its_tail()
    % 3 / 8 doubles to 3 / 4, 1 / 2 and 0. The powers of 3 modulo 17 have the period 16.
    result = quietly(@(x) mod(2 * x, 1), 3 / 8, 'Steps', 100);
    assertEqual({result.behaviour{1}, result.cycle.tail, result.cycle.length}, {'collapses', 3, 1});
    result = quietly(@(x) [mod(3 * x(1), 17), max(0, x(2) - 1)], [1, 5], 'Steps', 100);
    assertEqual([result.cycle.tail, result.cycle.length], [5, 16]);
end

function test_an_orbit_that_hits_a_fixed_point_does_not_give_its_exponent_to_the_map()
    result = quietly(logistic(), 0.5, 'Parameters', 4);
    assertElementsAlmostEqual(result.exponents, log(2), 'absolute', 0.02);
    assertEqual(result.collapsing, [4, 4]);
end

function test_an_orbit_that_leaves_the_real_numbers_diverges()
    for step = {@(x) 1.1 * x, @(x) sqrt(x - 1)}
        result = quietly(step{1}, 0.5);
        assertEqual({result.behaviour, result.cycle, result.exponents}, {{'diverges'}, [], NaN});
    end
end

function test_the_report_has_the_exponents()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    result = quietly(logistic(), 0.3, 'Parameters', [3, 5], 'Steps', 100, 'Output', folder);
    cells = helpers.readCsv(folder, 'exponents.csv');
    assertEqual({cells{3, 2}, str2double(cells{2, 3})}, {'diverges', result.exponents(1)});
    helpers.assertContains(helpers.readText(folder, 'report.html'), result.conclusion, 'Benettin');
end

function test_bad_calls_are_refused()
    helpers.assertError(@() quietly('logistic', 0.3), 'badData', 'function handle');
    helpers.assertError(@() quietly(logistic(), uint8(3)), 'badData', 'START');
    helpers.assertError(@() quietly(logistic(), 0.3), 'badMap', 'Parameters');
    helpers.assertError(@() quietly(@(x) [x, x], 0.3), 'badMap', 'must return 1 doubles');
    helpers.assertError(@() quietly(logistic(), 0.3, 'Parameters', [3, NaN]), 'badOption', 'Parameters');
    table = [2, 3, 7];
    helpers.assertError(@() quietly(@(x) table(x), 1), 'badMap', 'in step 4');
end

function test_a_stepped_flow_is_chaotic_and_a_shear_is_not()
    lorenz = @(x) x + 0.005 * [10 * (x(2) - x(1)); x(1) * (28 - x(3)) - x(2); x(1) * x(2) - 8 / 3 * x(3)];
    results = [quietly(lorenz, [1; 1; 1], 'Steps', 10000), ...
               quietly(@(x) mod([x(1) + x(2), x(2)], 2 * pi), [1, 0.5], 'Steps', 500)];
    assertEqual([results.behaviour], {'chaotic', 'not chaotic'});
end
