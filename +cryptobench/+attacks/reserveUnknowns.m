function reserveUnknowns(oracle, unknowns)
    % RESERVEUNKNOWNS Throw unless equations in so many UNKNOWNS can be solved, with one query for each.

    % The bits of a colour image of 16x16 pixels. A larger matrix takes gigabytes and minutes.
    mostUnknowns = 6144;
    if unknowns > mostUnknowns
        error('cryptobench:attackLimit', 'It has %d unknowns, and at most %d are solved.', unknowns, mostUnknowns);
    end
    reserve(oracle, unknowns + 1);
end
