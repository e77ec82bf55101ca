import {createContext} from 'react';
import type {Side} from '../../model/color.js';

/** The side that cards are seen from. A wild's text does not tell. */
export const SideContext = createContext<Side>('light');

/** While the table flips, how much of each card's width shows, up to 1. */
export const TurningContext = createContext(1);
